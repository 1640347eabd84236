import { Builder } from 'selenium-webdriver';
import firefox from 'selenium-webdriver/firefox.js';
import { findFreePort } from 'selenium-webdriver/net/portprober.js';
import { DriverService } from 'selenium-webdriver/remote/index.js';
import { program } from './programs.ts';

/** Each starts a browser with a fresh profile. `stop` ends it and its driver. */
export const BROWSERS = {
  async firefox() {
    const driver = await new Builder()
      .forBrowser('firefox')
      .setFirefoxOptions(new firefox.Options().setBinary(program('firefox-esr')).addArguments('-headless'))
      .setFirefoxService(new firefox.ServiceBuilder(program('geckodriver')))
      .build();
    return { driver, stop: () => driver.quit() };
  },

  async webkit() {
    const port = await findFreePort();
    const service = new DriverService(program('WebKitWebDriver'), { port, args: [`--port=${port}`], loopback: true });
    const driver = await new Builder()
      .usingServer(await service.start())
      .withCapabilities({ browserName: 'MiniBrowser' })
      .build();
    return { driver, stop: () => driver.quit().finally(() => service.kill()) };
  },
};
