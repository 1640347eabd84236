import type { ComponentChildren, JSX } from 'preact';
import { useId, useLayoutEffect, useRef } from 'preact/hooks';
import { ignoreSecondTap } from './second-tap.ts';

interface Props {
  title: string;
  onClose: () => void;
  children: ComponentChildren;
}

/** From the bottom up. */
const shown = new Set<HTMLDialogElement>();

function afterPaint(work: () => void): void {
  requestAnimationFrame(() => setTimeout(work));
}

/** Becoming modal restyles the whole page, so the dialog is painted first, as a popover that looks the same. */
function show(dialog: HTMLDialogElement): () => void {
  const opener = document.activeElement as HTMLElement | null;
  const focus = (element: Element | null): void => (element as HTMLElement | null)?.focus({ preventScroll: true });
  ignoreSecondTap();
  shown.add(dialog);
  dialog.showPopover();
  afterPaint(() => {
    if (!dialog.matches(':popover-open')) return;
    const focused = document.activeElement;
    dialog.popover = null;
    dialog.showModal();
    focus(focused);
  });
  return () => {
    ignoreSecondTap();
    shown.delete(dialog);
    dialog.remove();
    focus(opener);
  };
}

/** Closing restyles the whole page too. So after a choice the top dialog only vanishes, and is closed a frame later. */
export function vanishThen(close: () => void): void {
  [...shown].at(-1)?.classList.add('leaving');
  ignoreSecondTap();
  afterPaint(close);
}

/** A modal that is open for as long as it is rendered, and hands focus back when it goes. */
export function Dialog({ title, onClose, children }: Props): JSX.Element {
  const dialog = useRef<HTMLDialogElement>(null);
  const titleId = useId();
  useLayoutEffect(() => show(dialog.current as HTMLDialogElement), []);
  return (
    <dialog
      ref={dialog}
      class="sheet"
      popover="manual"
      aria-labelledby={titleId}
      closedby="any"
      onClose={onClose}
      onKeyDown={({ key, currentTarget }) => key === 'Escape' && !currentTarget.open && onClose()}
    >
      <div class="sheet-head">
        <h2 id={titleId}>{title}</h2>
        <button type="button" class="quiet" onClick={onClose}>
          Close
        </button>
      </div>
      {children}
    </dialog>
  );
}
