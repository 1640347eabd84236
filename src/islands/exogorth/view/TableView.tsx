import type { JSX } from 'preact';
import type { Scene } from '../../../engine/exogorth/frame.ts';
import { Annotations, canvas, describe, Ground, phoneUnit, Things } from './layers.tsx';

/** Draws a scene to scale. It knows no rules. */
export function TableView({ scene }: { scene: Scene }): JSX.Element {
  const unit = phoneUnit(scene.view);
  return (
    <svg class="gt" role="img" aria-label={describe(scene)} {...canvas(scene.view, unit)}>
      <Ground scene={scene} />
      <Things {...scene} />
      <Annotations scene={scene} unit={unit} />
    </svg>
  );
}
