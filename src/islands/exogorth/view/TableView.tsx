import type { JSX } from 'preact';
import type { Picture } from '../../../engine/exogorth/examples/picture.ts';
import { Annotations, canvas, describe, Ground, phoneUnit, Things } from './layers.tsx';

interface Props {
  picture: Picture;
  /** Millimetres per pixel, which sizes labels and lines. */
  unit?: number;
}

/** Draws a picture to scale. It knows no rules. */
export function TableView({ picture, unit = phoneUnit(picture.view) }: Props): JSX.Element {
  return (
    <svg class="gt" role="img" aria-label={describe(picture)} {...canvas(picture.view, unit)}>
      <Ground picture={picture} />
      <Things {...picture} />
      <Annotations picture={picture} unit={unit} />
    </svg>
  );
}
