import { unmangled } from '../../islands/common/unmangled.ts';

function mend(): void {
  const { origin, pathname, search, hash } = location;
  const [page, escaped] = pathname.split(/%(?:25)?23/);
  if (escaped !== undefined) return location.replace(`${origin}${page}#${escaped}${search}`);
  if (document.getElementById(hash.slice(1))) return;
  // With "=" after it, a word is state for an island, not an anchor.
  const [, id, isState] = /([a-z\d]+(?:-[a-z\d]+)*)(\s*=)?/.exec(unmangled(hash).toLowerCase()) ?? [];
  if (id && !isState && document.getElementById(id)) location.replace(`#${id}`);
}

/** Takes a link to its rule, ruling or step even if a chat program has escaped it or stuck punctuation to it. */
export function enableMangledAnchors(): void {
  mend();
  addEventListener('hashchange', mend);
}
