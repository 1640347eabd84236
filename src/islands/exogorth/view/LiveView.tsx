import type { ComponentChildren, JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import type { Scene } from '../../../engine/exogorth/frame.ts';
import { thingsOf } from './controls.ts';
import type { Named } from './labels.ts';
import { Annotations, canvas, describe, Ground, Outline, Things } from './layers.tsx';
import { markOn } from './pose.ts';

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
  // Marks come and go during a drag, so they move to the top sheet too.
  const marked = lifted ? thingsOf(scene).filter((thing) => !isLifted(thing) && markOn(marks, thing.id)) : [];
  // The lifted piece is hidden here and not removed, because a touch belongs to the element where it began.
  const resting = useMemo(
    () => (
      <svg {...sheet} role="img" aria-label={describe(scene)}>
        <Things {...scene} marks={lifted ? { [lifted]: 'lifted' } : marks} />
      </svg>
    ),
    [lifted ?? scene, sheet.viewBox],
  );
  return (
    <div class="gt">
      <svg {...sheet} aria-hidden="true">
        <Ground scene={scene}>{underlay}</Ground>
      </svg>
      {resting}
      <svg {...sheet} class="gt-over" aria-hidden="true">
        {marked.map((thing) => (
          <g data-mark={markOn(marks, thing.id)}>
            <Outline of={thing} look="gt-edge gt-hollow" />
          </g>
        ))}
        <Things pieces={pieces.filter(isLifted)} squadrons={squadrons.filter(isLifted)} marks={marks} />
        <Annotations scene={scene} unit={unit} named={named} />
        {children}
      </svg>
    </div>
  );
}
