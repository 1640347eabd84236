import { defineConfig } from '@playwright/test';
import { launchOptions } from './tests/chromium.ts';

export default defineConfig({
  testDir: 'tests/browser',
  testMatch: '**/*.spec.ts',
  fullyParallel: true,
  forbidOnly: Boolean(process.env.CI),
  // One more than a small machine has cores, since a test spends part of its time waiting.
  workers: 3,
  timeout: 120_000,
  expect: { timeout: 15_000 },
  reporter: 'list',
  use: {
    launchOptions: launchOptions({ light: true }),
    viewport: { width: 390, height: 844 },
    serviceWorkers: 'block',
  },
  // Playwright puts the captured address in the environment and uses it as the base URL.
  webServer: { command: 'node scripts/cli.mjs --port 0', wait: { stdout: /(?<playwright_test_base_url>http:\S+)/ } },
});
