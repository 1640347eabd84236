// Filters the FAQ page. The choice is kept in the address, so it survives Back and can be shared.
const selects = [...document.querySelectorAll<HTMLSelectElement>('.faq-filters select')];
const rulings = [...document.querySelectorAll<HTMLElement>('[data-ruling]')];
const count = document.querySelector('.faq-filters output');

function followAddress(): void {
  for (const select of selects) {
    const wanted = new URLSearchParams(location.search).get(select.name)?.trim().toLowerCase();
    select.value = [...select.options].find(({ value }) => value.toLowerCase() === wanted)?.value ?? '';
  }
  const chosen = selects.filter(({ value }) => value);
  for (const ruling of rulings) ruling.hidden = chosen.some(({ name, value }) => ruling.dataset[name] !== value);
  const shown = rulings.filter(({ hidden }) => !hidden).length;
  if (count) count.textContent = chosen.length > 0 ? `${shown} of ${rulings.length} rulings` : `${shown} rulings`;

  // A link to a ruling wins over a filter that hides it.
  const target = document.getElementById(location.hash.slice(1));
  if (!target?.closest('[data-ruling][hidden]')) return;
  replaceAddress(location.hash);
  target.scrollIntoView();
}

function replaceAddress(ending: string): void {
  history.replaceState(history.state, '', location.pathname + ending);
  followAddress();
}

/** A new choice drops the old link to a ruling, which would otherwise undo it. */
function choose(): void {
  const chosen = selects.filter(({ value }) => value).map(({ name, value }) => [name, value]);
  replaceAddress(chosen.length > 0 ? `?${new URLSearchParams(chosen)}` : '');
}

for (const select of selects) select.addEventListener('change', choose);
for (const type of ['hashchange', 'popstate']) addEventListener(type, followAddress);
followAddress();

export {};
