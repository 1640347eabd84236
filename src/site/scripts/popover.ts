import { withBase } from '../../islands/common/base.ts';

/** Popover markup by `rule:<id>` or `term:<id>`, from our own build. */
type Entries = Record<string, string>;

const GAP = 8;
const PATIENCE_MS = 400;
const STALLED_MS = 15_000;
const NOT_LOADED = '<p role="alert">This did not load. Check your connection, then tap the link again.</p>';
const LINKS = 'a[data-cite], a[data-term]';
const popover = Object.assign(document.createElement('div'), { className: 'popover', tabIndex: -1 });
popover.role = 'dialog';
const loaded = new Map<string, Promise<Entries>>();
let opener: HTMLAnchorElement | undefined;
let returningFocus = false;

function entriesFor(link: HTMLAnchorElement): Promise<Entries> {
  const game = link.pathname.slice(withBase('/').length).split('/')[0] ?? '';
  const entries =
    loaded.get(game) ??
    fetch(withBase(`/${game}/popovers.json`), { signal: AbortSignal.timeout(STALLED_MS) }).then((reply) =>
      reply.json(),
    );
  loaded.set(game, entries);
  entries.catch(() => loaded.delete(game));
  return entries;
}

function placeBy(link: Element): void {
  const { left, top, bottom } = link.getBoundingClientRect();
  const [above, below] = [top - 2 * GAP, innerHeight - bottom - 2 * GAP];
  // A dialog would clip anything but a fixed box.
  const isFixed = Boolean(link.closest('dialog'));
  const [x, y] = isFixed ? [0, 0] : [scrollX, scrollY];
  Object.assign(popover.style, { position: isFixed ? 'fixed' : 'absolute', left: 0 });
  popover.style.maxHeight = `${Math.max(above, below)}px`;
  const { offsetWidth: width, offsetHeight: height } = popover;
  popover.style.left = `${x + Math.max(GAP, Math.min(left, document.body.clientWidth - width - GAP))}px`;
  popover.style.top = `${y + (height <= below ? bottom + GAP : top - GAP - height)}px`;
}

function draw(link: HTMLAnchorElement, markup: string): void {
  if (opener !== link) return;
  popover.innerHTML = `${markup}<div class="row"><a class="button quiet"></a><button type="button" class="quiet">Close</button></div>`;
  Object.assign(popover.querySelector('a') ?? {}, {
    href: link.href,
    text: link.dataset.cite ? 'Go to the rule' : 'Glossary',
  });
  popover.ariaLabel = popover.querySelector('strong')?.textContent ?? link.text;
  // Everything outside an open modal is inert.
  (link.closest('dialog') ?? document.body).append(popover);
  placeBy(link);
}

async function show(link: HTMLAnchorElement): Promise<void> {
  opener = link;
  const { cite, term } = link.dataset;
  const slow = setTimeout(() => draw(link, '<p>Loading…</p>'), PATIENCE_MS);
  const entries = await entriesFor(link).catch(() => undefined);
  clearTimeout(slow);
  draw(link, entries?.[cite ? `rule:${cite}` : `term:${term}`] ?? NOT_LOADED);
}

function close(): void {
  returningFocus = true;
  if (popover.contains(document.activeElement)) opener?.focus({ preventScroll: true });
  returningFocus = false;
  opener = undefined;
  popover.remove();
}

/** Citations and glossary terms, in the page or in any island, open beside their link on a tap or on focus. */
export function enablePopovers(): void {
  addEventListener('click', async (event) => {
    const target = event.target as Element;
    // Within one page, Back would go to the old anchor and not to the reader's place.
    if (popover.contains(target) && target.closest('a')?.pathname === location.pathname)
      history.replaceState(history.state, '', location.pathname + location.search);
    if (popover.contains(target) && target.closest('a, button')) return void setTimeout(close);
    const link = target.closest<HTMLAnchorElement>(LINKS);
    if (!link || event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    await show(link);
    popover.focus({ preventScroll: true });
  });
  // A scroll ends in no pointerup, so it leaves the popover open.
  addEventListener('pointerup', ({ target }) => {
    if (opener && ![popover, opener].some((box) => box.contains(target as Node))) close();
  });
  addEventListener('focusin', ({ target }) => {
    if (!(target instanceof Element) || returningFocus || popover.contains(target)) return;
    close();
    if (target.matches(`:is(${LINKS}):focus-visible`)) void show(target as HTMLAnchorElement);
  });
  addEventListener('keydown', (event) => {
    if (!opener) return;
    const leaving =
      event.key === 'Tab' && event.target === (event.shiftKey ? popover : popover.querySelector('button'));
    if (event.key === 'Escape') event.preventDefault();
    // Tab then carries on from the link, not from the end of the page.
    if (event.key === 'Escape' || leaving) close();
  });
}
