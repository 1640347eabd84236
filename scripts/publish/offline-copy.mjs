import { Zstd } from '@hpcc-js/wasm-zstd';
import { lookup } from 'mrmime';
import { createHash } from 'node:crypto';
import { gzipSync } from 'node:zlib';

const NOT_STORED = /^(sw\.js|preview\.png|sitemap-.*\.xml|\.nojekyll)$/;
const NOT_STORED_PAGE = 'offline/index.html';
/** Higher levels save a few per cent and take seconds. */
const LEVEL = 10;

/** A pack for each top folder that holds more than a page, and one for the rest. @param {string} path */
const packOf = (path) => /^([^/]+)\/(?!index\.html$)/.exec(path)?.[1];

/**
 * A line of JSON that lists the files, then the files. Compressed together, what pages share is paid for once.
 * @param {[string, Buffer][]} files
 */
function bundle(files) {
  const list = files.map(([path, data]) => ({ path, type: lookup(path), size: data.length }));
  return Buffer.concat([Buffer.from(`${JSON.stringify(list)}\n`), ...files.map(([, data]) => data)]);
}

/**
 * Adds the packs to a site's files, and tells its worker of the release (see src/site/offline/release.ts).
 * @param {Map<string, Buffer>} files
 */
export async function addOfflineCopy(files) {
  const notStoredPage = String(files.get(NOT_STORED_PAGE));
  files.delete(NOT_STORED_PAGE);
  const stored = [...files].filter(([path]) => !NOT_STORED.test(path));
  const folders = new Set(stored.map(([path]) => packOf(path)));
  const groups = new Map();
  for (const file of stored) {
    const [folder] = file[0].split('/');
    const name = folders.has(folder) ? folder : 'top';
    groups.set(name, [...(groups.get(name) ?? []), file]);
  }

  // These have their content's hash in their names, and pages have already fetched some, so they travel singly.
  const downloads = groups.get('_astro').map(([url, data]) => ({ url, size: gzipSync(data).length }));
  groups.delete('_astro');
  const zstd = await Zstd.load();
  for (const [name, group] of groups) {
    const data = Buffer.from(zstd.compress(bundle(group), LEVEL));
    const hash = createHash('sha256').update(data).digest();
    const revision = hash.toString('hex', 0, 6);
    const url = `_astro/pack-${name}.${revision}.bin`;
    const pack = { revision, integrity: `sha256-${hash.toString('base64')}`, paths: group.map(([path]) => path) };
    files.set(url, data);
    downloads.push({ url, size: data.length, pack });
  }
  const release = JSON.stringify({ downloads, notStoredPage });
  files.set('sw.js', Buffer.from(`const RELEASE = ${release};\n${files.get('sw.js')}`));
}
