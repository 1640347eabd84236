// A tap on a question opens its reasons. "Open all" serves browsers whose find does not look inside a closed fold.
const openAll = document.querySelector<HTMLButtonElement>('[data-open-all]');

openAll?.addEventListener('click', () => {
  const open = openAll.toggleAttribute('data-opened');
  openAll.textContent = open ? 'Close all' : 'Open all';
  for (const fold of document.querySelectorAll('.ruling > details')) fold.toggleAttribute('open', open);
  if (open) for (const cards of document.querySelectorAll('.faq-cards')) cards.toggleAttribute('open', true);
});

for (const question of document.querySelectorAll('.ruling > h3')) {
  question.addEventListener('click', () => question.parentElement?.querySelector('details')?.toggleAttribute('open'));
}

export {};
