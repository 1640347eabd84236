import type { JSX } from 'preact';

/** Props that select all of a field's text when it takes the focus. */
export const SELECT_ALL: Pick<JSX.IntrinsicElements['input'], 'onFocus' | 'onMouseUp'> = {
  onFocus: (event) => event.currentTarget.select(),
  // WebKit would drop the selection as the click ends.
  onMouseUp: (event) => event.preventDefault(),
};
