// Installs the browsers and their drivers, or says how to.
import { spawnSync } from 'node:child_process';
import { GECKODRIVER_HOME, program } from './programs.ts';

const APT = 'apt-get install -y -qq --no-install-recommends firefox-esr webkit2gtk-driver xvfb xauth';

function need(names: string[], install: string | false, advice: string) {
  const missing = () => names.filter((name) => !program(name));
  if (missing().length > 0 && install) spawnSync(install, { shell: true, stdio: 'inherit' });
  if (missing().length === 0) return;
  console.error(`Not found: ${missing().join(', ')}. ${advice}`);
  process.exit(1);
}

need(
  ['firefox-esr', 'WebKitWebDriver', 'xvfb-run', 'xauth'],
  process.getuid?.() === 0 && `apt-get update -qq && DEBIAN_FRONTEND=noninteractive ${APT}`,
  `On Debian, run this and try again:\n  sudo ${APT}`,
);
need(
  ['geckodriver'],
  Boolean(program('micromamba')) && `micromamba create -q -y -p "${GECKODRIVER_HOME}" -c conda-forge geckodriver`,
  'Put it on the PATH (https://github.com/mozilla/geckodriver/releases), or install micromamba, and try again.',
);
