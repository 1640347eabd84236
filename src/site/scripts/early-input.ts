// Holds taps and edits made in an island that is not ready, and repeats them in order once it is.
// If its script fails to load, says so, and tries again at the next tap.
const waiting = new WeakMap<Element, (() => void)[]>();
const failed = new WeakSet<Element>();
const notice = document.createElement('div');
let repeating = false;

async function repeatHeld(island: Element): Promise<void> {
  // Effects run after the next frame, and they are what reads the address and storage.
  await new Promise(requestAnimationFrame);
  await new Promise((resolve) => setTimeout(resolve));
  for (const action of waiting.get(island) ?? []) {
    await new Promise((resolve) => setTimeout(resolve));
    repeating = true;
    action();
    repeating = false;
  }
  waiting.delete(island);
}

function hold(event: Event, action: () => void): boolean {
  const island = (event.target as Element).closest('astro-island');
  if (!island || repeating) return false;
  if (!waiting.has(island)) {
    if (!island.hasAttribute('ssr')) return false;
    waiting.set(island, []);
    if (failed.has(island)) {
      notice.textContent = 'Trying again…';
      // An island starts loading whenever it is put in the page.
      island.replaceWith(island);
      (event.target as HTMLElement).focus({ preventScroll: true });
    }
    island.dispatchEvent(new Event('held-tap'));
  }
  waiting.get(island)?.push(action);
  event.stopPropagation();
  return true;
}

addEventListener(
  'astro:hydrate',
  ({ target }) => {
    const island = target as Element;
    if (failed.delete(island)) notice.remove();
    if (waiting.has(island)) void repeatHeld(island);
  },
  true,
);

addEventListener('astro:hydration-error', async ({ target }) => {
  const island = target as Element;
  const wasRetry = waiting.delete(island) && failed.has(island);
  failed.add(island);
  notice.setAttribute('role', 'alert');
  notice.textContent = 'Part of this page did not load. Check your connection, then tap it to try again.';
  notice.onclick = () => notice.remove();
  document.querySelector('.toasts')?.append(notice);
  if (!wasRetry) return;
  // If the host answers, the browser is remembering a failed import or a new release has replaced the script.
  // Only a fresh page mends either.
  const reply = await fetch(island.getAttribute('component-url') ?? '', { method: 'HEAD' }).catch(() => undefined);
  if (reply && reply.status < 500) location.reload();
});

addEventListener(
  'click',
  (event) => {
    const target = event.target as Element;
    // These work without the island.
    if (target.closest('a:not([href^="#"]), summary, label, input, select, textarea')) return;
    if (hold(event, () => target.dispatchEvent(new MouseEvent('click', event)))) event.preventDefault();
  },
  true,
);

addEventListener(
  'input',
  (event) => {
    const field = event.target as HTMLInputElement;
    const state = /checkbox|radio/.test(field.type) ? { checked: field.checked } : { value: field.value };
    hold(event, () => {
      if (field.type !== 'file') Object.assign(field, state);
      for (const type of ['input', 'change']) field.dispatchEvent(new Event(type, { bubbles: true }));
    });
  },
  true,
);
