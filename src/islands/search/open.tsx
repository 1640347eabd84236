import { render, type JSX } from 'preact';
import { useModal } from '../common/Dialog.tsx';
import { adoptStyles } from '../common/styles.ts';
import { addressOf, atSearchAddress } from './address.ts';
import { Search } from './Search.tsx';
import css from './search.css?inline';

// The dialog is a step in the history, at the search page's address. So Back closes it, a reload or a shared address
// gives the same results, and Back from a result returns to them.

let holder: HTMLElement | undefined;

function SearchDialog(): JSX.Element {
  const modal = useModal();
  const close = (): void => modal.ref.current?.close();
  return (
    <dialog
      {...modal}
      class="sheet search-dialog"
      aria-label="Search"
      onClose={() => atSearchAddress() && history.back()}
      // A search field would take the first Escape to clear itself.
      onKeyDown={(event) => {
        if (event.key !== 'Escape' || event.isComposing) return;
        event.preventDefault();
        close();
      }}
    >
      <Search>
        <button type="button" class="quiet" onClick={close}>
          Close
        </button>
      </Search>
    </dialog>
  );
}

function followAddress(): void {
  if (holder) render(atSearchAddress() && <SearchDialog />, holder);
}

/** Opens search over the page, with whatever was typed while this code loaded. */
export function openSearch(text: string): void {
  if (atSearchAddress()) return document.querySelector<HTMLInputElement>('.search input')?.select();
  if (!holder) {
    adoptStyles(css);
    holder = document.body.appendChild(document.createElement('div'));
    addEventListener('popstate', followAddress);
  }
  history.pushState(null, '', addressOf({ text, favoured: document.documentElement.dataset.game }));
  followAddress();
}
