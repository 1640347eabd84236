import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { setTimeout as pause } from 'node:timers/promises';
import type { WebDriver, WebElement } from 'selenium-webdriver';

const LIBRARY = readFileSync('node_modules/@testing-library/dom/dist/@testing-library/dom.umd.min.js', 'utf8');
const PATIENCE_MS = 10_000;
/** The site drops the second of two taps that come closer together than this. */
const BETWEEN_TAPS_MS = 320;
const SHOTS = 'test-results/other-browsers';

/** Runs in the page. It is put there with the library, because Firefox gives each script a RegExp class of its own. */
function queryByRole(role: string, pattern: string, within: Element | null) {
  const name = new RegExp(pattern);
  return window.TestingLibraryDom.queryAllByRole(within ?? document.body, role, pattern ? { name } : {});
}

/** Uses the site as a person does, finding controls by role and name. */
export function readerOf(driver: WebDriver, site: string) {
  const until = <Value>(condition: () => Promise<Value>, what: string) => driver.wait(condition, PATIENCE_MS, what);

  async function all(role: string, name?: RegExp, within?: WebElement): Promise<WebElement[]> {
    if (!(await driver.executeScript('return "queryByRole" in window')))
      await driver.executeScript(`(function (globalThis) {${LIBRARY}\n})(window); window.queryByRole = ${queryByRole}`);
    return driver.executeScript('return window.queryByRole(...arguments)', role, name?.source ?? '', within ?? null);
  }

  const find = (role: string, name?: RegExp, within?: WebElement) =>
    until(async () => (await all(role, name, within)).at(0), `No ${role} is named ${name}`);

  const reveal = (element: WebElement) =>
    driver.executeScript('arguments[0].scrollIntoView({ block: "center", behavior: "instant" })', element);

  const textOf = (element?: WebElement): Promise<string> =>
    driver.executeScript('return (arguments[0] ?? document.body).innerText', element ?? null);

  return {
    driver,
    until,
    find,
    reveal,
    textOf,
    async open(address: string) {
      // A new fragment alone would not load the page again.
      await driver.get('about:blank');
      await driver.get(new URL(address, site).href);
      await until(() => driver.executeScript('return !document.querySelector("[ssr][client=load]")'), 'No start');
    },
    async press(role: string, name: RegExp, within?: WebElement) {
      const control = await find(role, name, within);
      await reveal(control);
      await control.click();
      await pause(BETWEEN_TAPS_MS);
    },
    gone: (role: string) => until(async () => (await all(role)).length === 0, `A ${role} is still there`),
    sees: (words: RegExp, within?: WebElement) =>
      until(async () => words.test(await textOf(within)), `The page never says ${words}`),
    /** With one point, a tap. */
    async drag(from: { x: number; y: number }, ...path: { x: number; y: number }[]) {
      const whole = ({ x, y }) => ({ x: Math.round(x), y: Math.round(y) });
      const actions = driver.actions({ async: true }).move(whole(from)).press();
      for (const point of path) actions.move(whole(point));
      await actions.release().perform();
      await pause(BETWEEN_TAPS_MS);
    },
    async photograph(name: string) {
      mkdirSync(SHOTS, { recursive: true });
      writeFileSync(`${SHOTS}/${name}.png`, await driver.takeScreenshot(), 'base64');
    },
  };
}

export type Reader = ReturnType<typeof readerOf>;
