import type { JSX } from 'preact';

const ICONS = {
  plus: 'M10 4v12M4 10h12',
  minus: 'M4 10h12',
  fit: 'M3 7V3h4m6 0h4v4m0 6v4h-4m-6 0H3v-4',
  left: 'M12 4l-6 6 6 6',
  right: 'M8 4l6 6-6 6',
  up: 'M4 12l6-6 6 6',
  down: 'M4 8l6 6 6-6',
  turn: 'M16 12a6.5 6.5 0 1 1-1-6m1-4v5h-5',
  undo: 'M7 3 3 7l4 4M3 7h9a4.5 4.5 0 0 1 0 9H8',
  redo: 'M13 3l4 4-4 4m4-4H8a4.5 4.5 0 0 0 0 9h4',
};

interface Props {
  icon: keyof typeof ICONS;
  label: string;
  off?: boolean;
  /** Quick taps all count. */
  repeats?: boolean;
  onClick: () => void;
}

export function IconButton({ icon, label, off, repeats, onClick }: Props): JSX.Element {
  return (
    <button type="button" aria-label={label} title={label} aria-disabled={off} data-repeats={repeats} onClick={onClick}>
      <svg class="icon" viewBox="0 0 20 20" aria-hidden="true">
        <path d={ICONS[icon]} />
      </svg>
    </button>
  );
}
