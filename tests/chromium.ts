import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';

// The first three load two hidden pages for every window, which doubles a test's cost and disturbs timings.
// This list replaces Playwright's own, so the rest repeat what matters there.
const UNWANTED_FEATURES = [
  'WebUIOmniboxPopup',
  'WebUIOmniboxAimPopup',
  'WebUIOmniboxFullPopup',
  'AimEnabled',
  'HttpsUpgrades',
  'LensOverlay',
  'MediaRouter',
  'NetworkTimeServiceQuerying',
  'OptimizationHints',
  'PaintHolding',
  'PreconnectToSearch',
];

const BROWSERS = ['chromium', 'chromium-browser', 'google-chrome'];
const SHELLS = ['chromium-headless-shell', 'chrome-headless-shell'];

function onPath(programs: string[]) {
  const folders = (process.env.PATH ?? '').split(delimiter);
  return programs.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync);
}

function installFromDebian(programs: string[]) {
  if (process.getuid?.() !== 0) return undefined;
  const env = { ...process.env, DEBIAN_FRONTEND: 'noninteractive' };
  spawnSync('apt-get update -qq && apt-get install -y -qq chromium chromium-headless-shell', {
    shell: true,
    stdio: 'inherit',
    env,
  });
  return onPath(programs);
}

/**
 * Playwright launch options for the Chromium named by CHROMIUM_PATH, on the PATH, or newly installed. `light` prefers the
 * headless shell: the same engine without the browser around it, where a new page costs a third less.
 */
export function launchOptions({ light = false } = {}) {
  const programs = light ? [...SHELLS, ...BROWSERS] : BROWSERS;
  const executablePath = process.env.CHROMIUM_PATH || onPath(programs) || installFromDebian(programs);
  if (!executablePath || !existsSync(executablePath)) {
    throw new Error(
      'Chromium was not found. Install it (on Debian: apt-get install chromium), or set CHROMIUM_PATH to its program.',
    );
  }
  return { executablePath, args: [`--disable-features=${UNWANTED_FEATURES}`] };
}
