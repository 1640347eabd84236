// Filters the FAQ page. The choice is kept in the address, so it survives Back and can be shared.
type Choice = Record<string, string>;

const selects = [...document.querySelectorAll<HTMLSelectElement>('.faq-filters select')];
const rulings = [...document.querySelectorAll<HTMLElement>('[data-ruling]')];
const count = document.querySelector('.faq-filters output');

const currentChoice = (): Choice =>
  Object.fromEntries(selects.filter(({ value }) => value).map(({ name, value }) => [name, value]));

function fits({ dataset }: HTMLElement, { topic, authority }: Choice): boolean {
  const hasAuthority = authority === 'official' ? 'official' in dataset : dataset.authority === authority;
  return (!topic || dataset.topic === topic) && (!authority || hasAuthority);
}

/** Each option says how many rulings it would leave, with the other filter as it stands. */
function countOptions(choice: Choice): void {
  for (const { name, options } of selects) {
    for (const option of options) {
      const left = rulings.filter((ruling) => fits(ruling, { ...choice, [name]: option.value }));
      option.text = option.text.replace(/\d+\)$/, `${left.length})`);
    }
  }
}

function filter(): void {
  const choice = currentChoice();
  const isFiltered = Object.keys(choice).length > 0;
  for (const ruling of rulings) ruling.hidden = !fits(ruling, choice);
  if (isFiltered) for (const cards of document.querySelectorAll<HTMLDetailsElement>('.faq-cards')) cards.open = true;
  const shown = rulings.filter(({ hidden }) => !hidden).length;
  if (count) count.textContent = isFiltered ? `${shown} of ${rulings.length} rulings` : `${shown} rulings`;
  countOptions(choice);
}

/** A link to a ruling, or to its example, opens it, and wins over a filter that hides it. */
function openTarget(): void {
  const target = document.getElementById(location.hash.slice(1));
  const ruling = target?.closest<HTMLElement>('[data-ruling]');
  if (!target || !ruling) return;
  if (ruling.hidden) return replaceAddress(location.hash);
  for (const fold of [ruling.closest('details'), ruling.querySelector('details')]) {
    if (!fold || fold.open) continue;
    fold.open = true;
    target.scrollIntoView();
  }
}

function followAddress(): void {
  for (const select of selects) {
    const wanted = new URLSearchParams(location.search).get(select.name)?.trim().toLowerCase();
    select.value = [...select.options].find(({ value }) => value.toLowerCase() === wanted)?.value ?? '';
  }
  filter();
  openTarget();
}

function replaceAddress(ending: string): void {
  history.replaceState(history.state, '', location.pathname + ending);
  followAddress();
  document.getElementById(location.hash.slice(1))?.scrollIntoView();
}

/** A new choice drops the old link to a ruling, which would otherwise undo it. */
function choose(): void {
  const query = String(new URLSearchParams(currentChoice()));
  replaceAddress(query && `?${query}`);
}

for (const select of selects) select.addEventListener('change', choose);
for (const type of ['hashchange', 'popstate']) addEventListener(type, followAddress);
followAddress();

export {};
