// Holds taps and edits made in an island that is not ready, and repeats them in order once it is.
const waiting = new WeakMap<Element, (() => void)[]>();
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
    island.addEventListener('astro:hydrate', () => repeatHeld(island), { once: true });
    island.dispatchEvent(new Event('held-tap'));
  }
  waiting.get(island)?.push(action);
  event.stopPropagation();
  return true;
}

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
