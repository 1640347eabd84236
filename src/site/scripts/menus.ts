// The contents on a phone, and an example's Share. Each closes on a tap anywhere else, or on Escape.
const CONTENTS = '.bar-contents';
const OPENERS = `${CONTENTS}[aria-expanded='true'], .share-menu[open] > summary`;

function close(opener: HTMLElement): void {
  const isContents = opener.matches(CONTENTS);
  const menu = isContents ? document.getElementById('contents') : opener.parentElement;
  if (menu?.contains(document.activeElement)) opener.focus();
  if (isContents) opener.setAttribute('aria-expanded', 'false');
  else menu?.removeAttribute('open');
}

export function enableMenus(): void {
  addEventListener('click', (event) => {
    const target = event.target as Element;
    for (const opener of document.querySelectorAll<HTMLElement>(OPENERS)) if (!opener.contains(target)) close(opener);
    const contents = target.closest(CONTENTS);
    if (!contents) return;
    contents.setAttribute('aria-expanded', String(!contents.matches(OPENERS)));
    document.getElementById('contents')?.focus({ preventScroll: true });
  });
  addEventListener('keydown', ({ key }) => {
    if (key === 'Escape') document.querySelectorAll<HTMLElement>(OPENERS).forEach(close);
  });
}
