import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { distance } from '../../../engine/exogorth/rules/geometry.ts';
import { agreesWith, measuredOut, type Measure } from '../../../engine/exogorth/rules/ruler.ts';
import { gapOf } from '../../../engine/exogorth/rules/shapes.ts';
import { kindOf, type Table, type Thing } from '../../../engine/exogorth/rules/table.ts';
import { DISTANCES, isObstacle, TOUCHING_GAP } from '../../../engine/exogorth/rules/tokens.ts';
import { mention } from '../../../engine/exogorth/words/names.ts';
import { Choice } from '../../common/Choice.tsx';
import { findThing, poseOf, thingsOf, type BoardControls } from '../view/controls.ts';
import { isExogorth } from './edits.ts';
import { TypedField } from './fields.tsx';
import { readLength, showLength } from './lengths.ts';

const MARKS = [0, ...DISTANCES];

const isRock = (thing: Thing): boolean => 'token' in thing && isObstacle(kindOf(thing)) && !isExogorth(thing);

/** An exogorth is measured from the nearest rock, and anything else from the nearest exogorth. */
function likelyAnchor(thing: Thing, others: readonly Thing[]): Thing | undefined {
  const isLikely = (other: Thing): boolean => (isExogorth(thing) ? isRock(other) : isExogorth(other));
  const likely = [others.filter(isLikely), others.filter(isRock), others].find(({ length }) => length > 0) ?? [];
  return likely.toSorted((one, other) => distance(one, thing) - distance(other, thing))[0];
}

interface Props {
  table: Table;
  thing: Thing;
  controls: BoardControls;
}

/** Places a thing by what a ruler gives. A measure from a second piece keeps the first, and so fixes the spot. */
export function Ruler({ table, thing, controls }: Props): JSX.Element | null {
  const [from, setFrom] = useState<string>();
  const [taken, setTaken] = useState<Measure[]>([]);
  const [said, setSaid] = useState<{ text: string; at: Thing }>();
  const others = thingsOf(table).filter(({ id }) => id !== thing.id);
  const anchor = others.find(({ id }) => id === from) ?? likelyAnchor(thing, others);
  if (!anchor) return null;
  const gap = gapOf(thing, anchor);

  const measure = (length: number): undefined => {
    const wanted = { from: anchor.id, gap: length };
    const kept = taken.find(
      (each) => each.from !== anchor.id && findThing(table, each.from) && agreesWith(table, thing, each),
    );
    const both = kept && measuredOut(table, thing, kept, wanted);
    const moved = both ?? measuredOut(table, thing, wanted);
    setFrom(anchor.id);
    if (!moved) return void setSaid({ text: 'That would be outside the play area.', at: thing });
    setTaken(both ? [wanted, kept] : [wanted]);
    const earlier = kept && `its distance from ${mention(table, kept.from)}`;
    setSaid(
      earlier ? { text: both ? `It keeps ${earlier}.` : `It could not also keep ${earlier}.`, at: moved } : undefined,
    );
    return void controls.onMove(thing.id, poseOf(moved), true);
  };
  function enter(text: string): string | undefined {
    const length = readLength(text, 'mm');
    return length === undefined || length < 0 ? 'Type millimetres, or inches as 3".' : measure(length);
  }

  return (
    <div class="calc-ruler" role="group" aria-label="Ruler">
      <div class="calc-measure">
        <TypedField numeric label="Gap in mm" value={showLength(gap > TOUCHING_GAP ? gap : 0, 'mm')} onEnter={enter} />
        <span aria-hidden={others.length > 1}>mm from {others.length === 1 && mention(table, anchor.id)}</span>
        {others.length > 1 && (
          <Choice
            label="Measured from"
            value={anchor.id}
            options={others.map(({ id }) => [id, mention(table, id)])}
            onChange={setFrom}
          />
        )}
      </div>
      <div class="calc-bands">
        {MARKS.map((mark, band) => (
          <button
            type="button"
            aria-label={band > 0 ? `At the end of distance ${band}` : undefined}
            aria-current={band === MARKS.findIndex((edge) => gap <= Math.max(edge, TOUCHING_GAP))}
            onClick={() => measure(mark)}
          >
            {band || 'Touching'}
          </button>
        ))}
      </div>
      <p class="muted" role="status">
        {said && distance(said.at, thing) < 0.01 && said.text}
      </p>
    </div>
  );
}
