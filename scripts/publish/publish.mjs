import { mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { dirname, join, sep } from 'node:path';
import { addOfflineCopy } from './offline-copy.mjs';
import { readdress } from './readdress.mjs';

/** Where the build keeps the site with its placeholder address, from the project's root. */
export const TEMPLATE = '.astro/template';

/**
 * Writes the site for one address, with its offline copy. Both the build and `exo-rules export` end here.
 * @param {string} template
 * @param {string} folder
 * @param {import('./address.mjs').Address} address
 */
export async function publish(template, folder, address) {
  const paths = readdirSync(template, { recursive: true })
    .filter((path) => statSync(join(template, path)).isFile())
    .map((path) => path.replaceAll(sep, '/'))
    // A sitemap can hold only public addresses.
    .filter((path) => address.origin || !/^sitemap-.*\.xml$/.test(path))
    .sort();
  const files = new Map(paths.map((path) => [path, readdress(readFileSync(join(template, path)), address)]));
  await addOfflineCopy(files);
  // Without this, GitHub Pages drops every folder whose name starts with an underscore.
  files.set('.nojekyll', Buffer.alloc(0));
  for (const [path, data] of files) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), data);
  }
}
