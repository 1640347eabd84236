#!/usr/bin/env node
import { cpSync, existsSync, readdirSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { parseArgs } from 'node:util';
import { readAddress } from './publish/address.mjs';
import { publish, TEMPLATE } from './publish/publish.mjs';
import { serve } from './serve.mjs';

const USAGE = `Usage:
  exo-rules [--port N]   serve the site on this computer (port 4321, or any free one if that is taken)
  exo-rules export DIR   write the site into DIR, which must be new or empty
    --base /FOLDER/      the folder that the host serves it under
    --site URL           its public address, for the sitemap, canonical links and previews`;

const site = fileURLToPath(new URL('../dist', import.meta.url));
const template = fileURLToPath(new URL(`../${TEMPLATE}`, import.meta.url));

/** @param {string} folder @param {{ base?: string, site?: string }} settings */
async function exportSite(folder, settings) {
  if (existsSync(folder) && readdirSync(folder).length > 0) {
    throw new Error(`${folder} is not empty, so nothing was written. Name a new or empty folder.`);
  }
  if (settings.base === undefined && settings.site === undefined) cpSync(site, folder, { recursive: true });
  else await publish(template, folder, readAddress(settings));
  console.log(`Wrote the site to ${folder}`);
}

/** @param {string | undefined} port */
async function serveSite(port) {
  if (port !== undefined && !/^\d+$/.test(port)) throw new Error(`The port must be a number, not "${port}".`);
  const { url } = await serve(site, Number(port ?? 4321)).catch((error) => {
    if (error.code === 'EADDRINUSE' && port === undefined) return serve(site, 0);
    throw error;
  });
  console.log(`Exo Rules is at ${url}`);
}

try {
  const { values, positionals } = parseArgs({
    allowPositionals: true,
    options: {
      port: { type: 'string', default: process.env.PORT },
      base: { type: 'string' },
      site: { type: 'string' },
      help: { type: 'boolean', short: 'h' },
    },
  });
  if (values.help) console.log(USAGE);
  else if (!existsSync(site)) throw new Error('The site is not built. Run "npm run build" first.');
  else if (positionals.length === 0 && !values.base && !values.site) await serveSite(values.port);
  else if (positionals.length === 2 && positionals[0] === 'export') await exportSite(positionals[1], values);
  else throw new Error(USAGE);
} catch (error) {
  console.error(error.message);
  process.exitCode = 1;
}
