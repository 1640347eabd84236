import type { JSX } from 'preact';
import type { Scene } from '../../../engine/exogorth/frame.ts';
import { Annotations, canvas, describe, Ground, phoneUnit, Things } from './layers.tsx';

interface Props {
  scene: Scene;
  /** Millimetres per pixel, which sizes labels and lines. */
  unit?: number;
}

/** Draws a scene to scale. It knows no rules. */
export function TableView({ scene, unit = phoneUnit(scene.view) }: Props): JSX.Element {
  return (
    <svg class="gt" role="img" aria-label={describe(scene)} {...canvas(scene.view, unit)}>
      <Ground scene={scene} />
      <Things {...scene} />
      <Annotations scene={scene} unit={unit} />
    </svg>
  );
}
