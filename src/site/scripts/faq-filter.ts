// Filters the FAQ page. The choice is kept in the address, so it survives Back and can be shared.
const selects = [...document.querySelectorAll<HTMLSelectElement>('.faq-filters select')];
const rulings = [...document.querySelectorAll<HTMLElement>('[data-ruling]')];
const count = document.querySelector('.faq-filters output');

function filter(): void {
  const chosen = selects.filter(({ value }) => value);
  for (const ruling of rulings) ruling.hidden = chosen.some(({ name, value }) => ruling.dataset[name] !== value);
  const shown = rulings.filter(({ hidden }) => !hidden).length;
  if (count) count.textContent = chosen.length > 0 ? `${shown} of ${rulings.length} rulings` : `${shown} rulings`;
  const address = new URL(location.href);
  address.search = String(new URLSearchParams(chosen.map(({ name, value }) => [name, value])));
  history.replaceState(history.state, '', address);
}

/** A link to a ruling wins over a filter that hides it. */
function revealTarget(): void {
  const target = document.getElementById(location.hash.slice(1));
  if (!target?.closest('[hidden]')) return;
  for (const select of selects) select.value = '';
  filter();
  target.scrollIntoView();
}

for (const select of selects) {
  const wanted = new URLSearchParams(location.search).get(select.name)?.trim().toLowerCase();
  select.value = [...select.options].find(({ value }) => value.toLowerCase() === wanted)?.value ?? select.value;
  select.addEventListener('change', filter);
}
if (selects.some(({ value }) => value)) filter();
revealTarget();
addEventListener('hashchange', revealTarget);

export {};
