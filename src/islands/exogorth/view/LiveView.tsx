import type { ComponentChildren, JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import type { Scene } from '../../../engine/exogorth/frame.ts';
import type { Named } from './labels.ts';
import { Annotations, canvas, describe, Ground, Things } from './layers.tsx';

interface Props {
  scene: Scene;
  unit: number;
  /** The id of what is being dragged. Nothing else moves meanwhile. */
  lifted?: string;
  named?: Named;
  underlay?: ComponentChildren;
  children?: ComponentChildren;
}

/** The same drawing as `TableView`, on three sheets, so that a drag need not repaint the pieces at rest. */
export function LiveView({ scene, unit, lifted, named, underlay, children }: Props): JSX.Element {
  const { pieces, squadrons, marks } = scene;
  const sheet = canvas(scene.view, unit);
  const isLifted = ({ id }: { id: string }): boolean => id === lifted;
  // The lifted piece is hidden here and not removed, because a touch belongs to the element where it began.
  const resting = useMemo(
    () => (
      <svg {...sheet} role="img" aria-label={describe(scene)}>
        <Things {...scene} marks={lifted ? { ...marks, [lifted]: 'lifted' } : marks} />
      </svg>
    ),
    [lifted ?? scene, sheet.viewBox, JSON.stringify(marks)],
  );
  return (
    <div class="gt">
      <svg {...sheet} aria-hidden="true">
        <Ground scene={scene}>{underlay}</Ground>
      </svg>
      {resting}
      <svg {...sheet} class="gt-over" aria-hidden="true">
        <Things pieces={pieces.filter(isLifted)} squadrons={squadrons.filter(isLifted)} marks={marks} />
        <Annotations scene={scene} unit={unit} named={named} />
        {children}
      </svg>
    </div>
  );
}
