import type { ComponentChildren, JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import type { Picture } from '../../../engine/exogorth/examples/picture.ts';
import { findThing } from './controls.ts';
import type { Named } from './labels.ts';
import { Annotations, canvas, describe, Ground, Outline, Things } from './layers.tsx';
import { PieceArt } from './PieceArt.tsx';
import { markOn } from './pose.ts';
import { SquadronArt } from './SquadronArt.tsx';

interface Props {
  picture: Picture;
  unit: number;
  /** The id of what is being dragged. Nothing else moves meanwhile. */
  lifted?: string;
  named?: Named;
  underlay?: ComponentChildren;
  children?: ComponentChildren;
}

/** What is being dragged, over the marks, which come and go as it moves. */
function Lifted({ picture, id }: { picture: Picture; id: string }): JSX.Element {
  const thing = findThing(picture, id);
  const mark = markOn(picture.marks, id);
  return (
    <>
      {Object.entries(picture.marks ?? {}).map(([other, look]) => {
        const marked = other !== id && findThing(picture, other);
        return marked && <Outline of={marked} look="gt-edge gt-hollow" mark={look} />;
      })}
      {thing &&
        ('token' in thing ? <PieceArt piece={thing} mark={mark} /> : <SquadronArt squadron={thing} mark={mark} />)}
    </>
  );
}

/** The same drawing as `TableView`, on three sheets, so that a drag need not repaint the pieces at rest. */
export function LiveView({ picture, unit, lifted, named, underlay, children }: Props): JSX.Element {
  const { pieces, squadrons, ghosts, marks } = picture;
  // A new width of line restyles every piece, so it follows the zoom in steps.
  const sheet = canvas(picture.view, 2 ** Math.round(Math.log2(unit)));
  const ground = useMemo(
    () => (
      <svg {...sheet} aria-hidden="true">
        <Ground picture={picture}>{underlay}</Ground>
      </svg>
    ),
    [
      sheet.viewBox,
      unit,
      underlay,
      picture.area,
      ...(picture.bands ?? []).flatMap(({ around, reach }) => [around, reach]),
    ],
  );
  // The lifted piece is hidden here and not removed, because a touch belongs to the element where it began.
  const things = useMemo(
    () => <Things {...picture} marks={lifted ? { [lifted]: 'lifted' } : marks} />,
    lifted ? [lifted] : [pieces, squadrons, ghosts, marks],
  );
  const resting = useMemo(
    () => (
      <svg {...sheet} role="img" aria-label={describe(picture)}>
        {things}
      </svg>
    ),
    [things, sheet.viewBox, lifted ?? picture.lines],
  );
  return (
    <div class="gt">
      {ground}
      {resting}
      <svg {...sheet} class="gt-over" aria-hidden="true">
        {lifted !== undefined && <Lifted picture={picture} id={lifted} />}
        <Annotations picture={picture} unit={unit} named={named} />
        {children}
      </svg>
    </div>
  );
}
