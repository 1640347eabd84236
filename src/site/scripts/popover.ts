import { withBase } from '../../islands/common/base.ts';

/** Popover markup by `rule:<id>` or `term:<id>`, from our own build. */
type Entries = Record<string, string>;

const GAP = 8;
const LINKS = 'a[data-cite], a[data-term]';
const popover = Object.assign(document.createElement('div'), { className: 'popover', popover: 'auto', tabIndex: -1 });
popover.role = 'dialog';
const loaded = new Map<string, Promise<Entries>>();
let opener: HTMLAnchorElement | undefined;
let returningFocus = false;

function entriesFor(link: HTMLAnchorElement): Promise<Entries> {
  const game = link.pathname.slice(withBase('/').length).split('/')[0] ?? '';
  const entries = loaded.get(game) ?? fetch(withBase(`/${game}/popovers.json`)).then((reply) => reply.json());
  loaded.set(game, entries);
  entries.catch(() => loaded.delete(game));
  return entries;
}

function placeBy(link: Element): void {
  const { left, top, bottom } = link.getBoundingClientRect();
  const [above, below] = [top - 2 * GAP, innerHeight - bottom - 2 * GAP];
  popover.style.maxHeight = `${Math.max(above, below)}px`;
  const { offsetWidth: width, offsetHeight: height } = popover;
  popover.style.left = `${scrollX + Math.max(GAP, Math.min(left, document.body.clientWidth - width - GAP))}px`;
  popover.style.top = `${scrollY + (height <= below ? bottom + GAP : top - GAP - height)}px`;
}

async function show(link: HTMLAnchorElement): Promise<void> {
  opener = link;
  const { cite, term } = link.dataset;
  const markup = (await entriesFor(link))[cite ? `rule:${cite}` : `term:${term}`];
  if (opener !== link) return;
  popover.innerHTML = `${markup}<div class="row"><a class="button quiet"></a><button type="button" class="quiet">Close</button></div>`;
  Object.assign(popover.querySelector('a') ?? {}, { href: link.href, text: cite ? 'Go to the rule' : 'Glossary' });
  popover.ariaLabel = popover.querySelector('strong')?.textContent ?? null;
  // Everything outside an open modal is inert.
  (link.closest('dialog') ?? document.body).append(popover);
  popover.showPopover();
  placeBy(link);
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
    try {
      await show(link);
      popover.focus({ preventScroll: true });
    } catch {
      location.href = link.href;
    }
  });
  addEventListener('focusin', ({ target }) => {
    if (!(target instanceof Element) || returningFocus || popover.contains(target)) return;
    close();
    // If the text cannot be fetched, the link is still a link.
    if (target.matches(`:is(${LINKS}):focus-visible`)) show(target as HTMLAnchorElement).catch(close);
  });
  popover.addEventListener('keydown', (event) => {
    const leaving =
      event.key === 'Tab' && event.target === (event.shiftKey ? popover : popover.querySelector('button'));
    if (event.key === 'Escape') event.preventDefault();
    // Tab then carries on from the link, not from the end of the page.
    if (event.key === 'Escape' || leaving) close();
  });
}
