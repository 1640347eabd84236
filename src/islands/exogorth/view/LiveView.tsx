import type { ComponentChildren, JSX } from 'preact';
import { useMemo, useRef } from 'preact/hooks';
import type { Picture } from '../../../engine/exogorth/examples/picture.ts';
import { findThing, thingsOf, type Thing } from './controls.ts';
import { placeLabels, type Label, type Named } from './labels.ts';
import { Annotations, canvas, describe, Ground, Outline, Things } from './layers.tsx';

interface Props {
  picture: Picture;
  unit: number;
  /** The id of what is being dragged. */
  lifted?: string;
  named?: Named;
  underlay?: ComponentChildren;
  children?: ComponentChildren;
}

/** The same drawing as `TableView`, on three sheets, so that a drag need not repaint the pieces at rest. */
export function LiveView({ picture, unit, lifted, named, underlay, children }: Props): JSX.Element {
  // A new width of line restyles every piece, so it follows the zoom in steps.
  const sheet = canvas(picture.view, 2 ** Math.round(Math.log2(unit)));
  const atRest = useRef(picture);
  if (!lifted) atRest.current = picture;
  function isMoving({ id, x, y }: Thing): boolean {
    const was = findThing(atRest.current, id);
    return id === lifted || was?.x !== x || was.y !== y;
  }
  const moving = lifted ? thingsOf(picture).filter(isMoving) : [];
  const labels = useRef<Label[]>();
  labels.current = useMemo(
    () => placeLabels(picture, unit, named, lifted ? labels.current : undefined),
    [picture, unit, named, lifted],
  );
  const marked = lifted ? Object.entries(picture.marks ?? {}) : [];
  // What moves is hidden here and not removed, because a touch belongs to the element where it began.
  const resting = useMemo(
    () => (
      <svg {...sheet} role="img" aria-label={describe(picture)}>
        <Things
          {...picture}
          marks={lifted ? Object.fromEntries(moving.map(({ id }) => [id, 'lifted'])) : picture.marks}
        />
      </svg>
    ),
    [atRest.current, sheet.viewBox, moving.length],
  );
  return (
    <div class="gt">
      <svg {...sheet} aria-hidden="true">
        <Ground picture={picture}>{underlay}</Ground>
      </svg>
      {resting}
      <svg {...sheet} class="gt-over" aria-hidden="true">
        {marked.map(([id, mark]) => {
          const thing = findThing(picture, id);
          return thing && <Outline of={thing} look="gt-edge gt-hollow" mark={mark} />;
        })}
        <Things
          pieces={moving.filter((each) => 'token' in each)}
          squadrons={moving.filter((each) => 'hull' in each)}
          marks={picture.marks}
        />
        {children}
        <Annotations picture={picture} unit={unit} labels={labels.current} />
      </svg>
    </div>
  );
}
