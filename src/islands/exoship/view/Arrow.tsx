import type { JSX } from 'preact';
import type { Direction } from '../../../engine/exoship/rules/deck.ts';

interface Props {
  direction: Direction;
  /** Drawn faintly: the arrow that the card will have once swayed. */
  ghost?: boolean;
}

export function Arrow({ direction, ghost }: Props): JSX.Element {
  return (
    <svg class={ghost ? 'xs-arrow xs-ghost' : 'xs-arrow'} data-to={direction} viewBox="0 0 20 20" aria-hidden="true">
      <path d="M10 1l9 11h-5v7H6v-7H1z" />
    </svg>
  );
}
