import type { ComponentChildren, JSX, RefObject } from 'preact';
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

/**
 * Props that make a `dialog` modal for as long as it is rendered. It hands focus back when it goes, and closes on a tap
 * outside; a press that began inside, to select text, does not count.
 */
export function useModal(): Pick<JSX.IntrinsicElements['dialog'], 'onPointerDown' | 'onClick'> & {
  ref: RefObject<HTMLDialogElement>;
} {
  const ref = useRef<HTMLDialogElement>(null);
  const beganOutside = useRef(false);
  useLayoutEffect(() => {
    const [element, opener] = [ref.current, document.activeElement as HTMLElement | null];
    element?.showModal();
    return () => {
      element?.remove();
      opener?.focus({ preventScroll: true });
    };
  }, []);
  return {
    ref,
    onPointerDown: (event) => (beganOutside.current = isOnBackdrop(event)),
    onClick: (event) => beganOutside.current && isOnBackdrop(event) && event.currentTarget.close(),
  };
}

export function Dialog({ title, onClose, children }: Props): JSX.Element {
  const titleId = useId();
  return (
    <dialog class="sheet" aria-labelledby={titleId} onClose={onClose} {...useModal()}>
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
