import type { ComponentChildren, JSX } from 'preact';
import { useState } from 'preact/hooks';

/** A deck of ordinary size fits on one page, and a page of the largest draws at once. */
export const PAGE = 16;

interface Props<Item> {
  /** What the items are, in the plural. */
  noun: string;
  items: readonly Item[];
  /** Opens on the page with this index. */
  start?: number;
  class: string;
  children: (item: Item, index: number) => ComponentChildren;
}

export function Paged<Item>({ noun, items, start = 0, class: listClass, children }: Props<Item>): JSX.Element {
  const [wanted, setWanted] = useState(Math.floor(start / PAGE));
  const pages = Math.ceil(items.length / PAGE);
  const page = Math.max(0, Math.min(wanted, pages - 1));
  const first = page * PAGE;
  const turn = (word: string, by: number): JSX.Element => (
    <button type="button" aria-label={`${word} ${noun}`} onClick={() => setWanted((page + by + pages) % pages)}>
      {word}
    </button>
  );
  return (
    <>
      {pages > 1 && (
        <div class="row xe-spread">
          {turn('Earlier', -1)}
          <span aria-live="polite">
            {first + 1} to {Math.min(first + PAGE, items.length)} of {items.length}
          </span>
          {turn('Later', 1)}
        </div>
      )}
      <ul class={listClass}>
        {items.slice(first, first + PAGE).map((item, index) => (
          <li>{children(item, first + index)}</li>
        ))}
      </ul>
    </>
  );
}
