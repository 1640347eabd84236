import type { JSX } from 'preact';
import type { Picture } from '../../../engine/exogorth/examples/picture.ts';
import { Annotations, canvas, describe, Ground, phoneUnit, Things } from './layers.tsx';

/** Draws a picture to scale. It knows no rules. */
export function TableView({ picture }: { picture: Picture }): JSX.Element {
  const unit = phoneUnit(picture.view);
  return (
    <svg class="gt" role="img" aria-label={describe(picture)} {...canvas(picture.view, unit)}>
      <Ground picture={picture} />
      <Things {...picture} />
      <Annotations picture={picture} unit={unit} />
    </svg>
  );
}
