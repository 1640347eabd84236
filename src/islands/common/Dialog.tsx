import type { ComponentChildren, JSX } from 'preact';
import { useId, useLayoutEffect, useRef } from 'preact/hooks';

interface Props {
  title: string;
  onClose: () => void;
  children: ComponentChildren;
}

function isOnBackdrop({ target, currentTarget, clientX, clientY }: JSX.TargetedMouseEvent<HTMLDialogElement>): boolean {
  if (target !== currentTarget) return false;
  const { left, right, top, bottom } = currentTarget.getBoundingClientRect();
  return clientX < left || clientX > right || clientY < top || clientY > bottom;
}

/** Handlers that close a `dialog` on a tap outside it. A press that began inside, to select text, does not count. */
export function useTapOutside(): Pick<JSX.IntrinsicElements['dialog'], 'onPointerDown' | 'onClick'> {
  const beganOutside = useRef(false);
  return {
    onPointerDown: (event) => (beganOutside.current = isOnBackdrop(event)),
    onClick: (event) => beganOutside.current && isOnBackdrop(event) && event.currentTarget.close(),
  };
}

/** A modal that is open for as long as it is rendered, and hands focus back when it goes. */
export function Dialog({ title, onClose, children }: Props): JSX.Element {
  const dialog = useRef<HTMLDialogElement>(null);
  const titleId = useId();
  useLayoutEffect(() => {
    const [element, opener] = [dialog.current, document.activeElement as HTMLElement | null];
    element?.showModal();
    return () => {
      element?.remove();
      opener?.focus({ preventScroll: true });
    };
  }, []);
  return (
    <dialog ref={dialog} class="sheet" aria-labelledby={titleId} onClose={onClose} {...useTapOutside()}>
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
