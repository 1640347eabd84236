import type { ComponentChildren, JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import type { Scene } from '../../../engine/exogorth/frame.ts';
import { findThing } from './controls.ts';
import type { Named } from './labels.ts';
import { Annotations, canvas, describe, Ground, Outline, Things } from './layers.tsx';
import { PieceArt } from './PieceArt.tsx';
import { markOn } from './pose.ts';
import { SquadronArt } from './SquadronArt.tsx';

interface Props {
  scene: Scene;
  unit: number;
  /** The id of what is being dragged. Nothing else moves meanwhile. */
  lifted?: string;
  named?: Named;
  underlay?: ComponentChildren;
  children?: ComponentChildren;
}

/** What is being dragged, over the marks, which come and go as it moves. */
function Lifted({ scene, id }: { scene: Scene; id: string }): JSX.Element {
  const thing = findThing(scene, id);
  const mark = markOn(scene.marks, id);
  return (
    <>
      {Object.entries(scene.marks ?? {}).map(([other, look]) => {
        const marked = other !== id && findThing(scene, other);
        return marked && <Outline of={marked} look="gt-edge gt-hollow" mark={look} />;
      })}
      {thing &&
        ('token' in thing ? <PieceArt piece={thing} mark={mark} /> : <SquadronArt squadron={thing} mark={mark} />)}
    </>
  );
}

/** The same drawing as `TableView`, on three sheets, so that a drag need not repaint the pieces at rest. */
export function LiveView({ scene, unit, lifted, named, underlay, children }: Props): JSX.Element {
  const { pieces, squadrons, ghosts, marks } = scene;
  // A new width of line restyles every piece, so it follows the zoom in steps.
  const sheet = canvas(scene.view, 2 ** Math.round(Math.log2(unit)));
  const ground = useMemo(
    () => (
      <svg {...sheet} aria-hidden="true">
        <Ground scene={scene}>{underlay}</Ground>
      </svg>
    ),
    [sheet.viewBox, unit, underlay, scene.area, ...(scene.bands ?? []).flatMap(({ around, reach }) => [around, reach])],
  );
  // The lifted piece is hidden here and not removed, because a touch belongs to the element where it began.
  const things = useMemo(
    () => <Things {...scene} marks={lifted ? { [lifted]: 'lifted' } : marks} />,
    lifted ? [lifted] : [pieces, squadrons, ghosts, marks],
  );
  const resting = useMemo(
    () => (
      <svg {...sheet} role="img" aria-label={describe(scene)}>
        {things}
      </svg>
    ),
    [things, sheet.viewBox, lifted ?? scene.lines],
  );
  return (
    <div class="gt">
      {ground}
      {resting}
      <svg {...sheet} class="gt-over" aria-hidden="true">
        {lifted !== undefined && <Lifted scene={scene} id={lifted} />}
        <Annotations scene={scene} unit={unit} named={named} />
        {children}
      </svg>
    </div>
  );
}
