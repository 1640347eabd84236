import type { AstroIntegration } from 'astro';
import { cpSync, rmSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { PLACEHOLDER, readAddress } from '../../../scripts/publish/address.mjs';
import { publish, TEMPLATE } from '../../../scripts/publish/publish.mjs';

/**
 * Builds for a placeholder address, keeps the result for `exo-rules export`, and publishes it for the address asked for.
 * It comes after anything else that writes to dist/.
 */
export function published(): AstroIntegration {
  const address = readAddress({ base: process.env.BASE_PATH, site: process.env.SITE_URL });
  return {
    name: 'published',
    hooks: {
      'astro:config:setup': ({ command, updateConfig }) =>
        void updateConfig({ site: PLACEHOLDER.origin, base: command === 'build' ? PLACEHOLDER.base : address.base }),
      'astro:build:done': async ({ dir }) => {
        rmSync(TEMPLATE, { recursive: true, force: true });
        cpSync(dir, TEMPLATE, { recursive: true });
        rmSync(dir, { recursive: true });
        await publish(TEMPLATE, fileURLToPath(dir), address);
      },
    },
  };
}
