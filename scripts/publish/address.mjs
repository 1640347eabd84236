/** @typedef {{ base: string, origin?: string }} Address `base` starts and ends with a slash. */

/** The address that Astro builds for. Publishing puts the real one in its place. */
export const PLACEHOLDER = { base: '/exo-base-placeholder/', origin: 'https://exo-site-placeholder.invalid' };

const LOCAL_HOST = /^(.*\.)?localhost\.?$|^127(\.\d+){3}$|^0\.0\.0\.0$|^\[::1?\]$/;

/** @param {string} text */
function readBase(text) {
  const folders = text.split('/').filter(Boolean);
  // The base goes into HTML, CSS and scripts as it is, so it may hold nothing that means something there.
  if (folders.some((folder) => !/^[\p{L}\p{N} _.~%@+,=-]+$/u.test(folder) || /^(\.|%2e){1,2}$/i.test(folder))) {
    throw new Error(`The base must be a folder such as /rules/, not "${text}".`);
  }
  return new URL(`/${folders.map((folder) => `${folder}/`).join('')}`, PLACEHOLDER.origin).pathname;
}

/** @param {string} text */
function readSite(text) {
  const whole = text.includes('://') ? text : `https://${text}`;
  if (!/^https?:\/\/[\p{L}\p{N}_.:[\]-]+(\/[^?#]*)?$/iu.test(whole) || !URL.canParse(whole)) {
    throw new Error(`The site must be a web address such as https://example.org, not "${text}".`);
  }
  return new URL(whole);
}

/**
 * Where the site will be. A site address that ends in a folder gives the base too; one on this computer is not public.
 * @param {{ base?: string, site?: string }} settings
 * @returns {Address}
 */
export function readAddress({ base = '', site = '' }) {
  const url = site.trim() ? readSite(site.trim()) : undefined;
  const siteFolder = readBase(url?.pathname ?? '');
  const folder = base.trim() ? readBase(base.trim()) : siteFolder;
  if (siteFolder !== '/' && siteFolder !== folder) {
    throw new Error(`The site is in the folder ${siteFolder} but the base is ${folder}. Make them agree.`);
  }
  return { base: folder, origin: url && !LOCAL_HOST.test(url.hostname) ? url.origin : undefined };
}
