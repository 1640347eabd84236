import { cached } from '../../common/cached.ts';
import { shipOverlapEvents } from './contact.ts';
import { exogorthsOf, kindOf, type Squadron, type Table } from './table.ts';
import { judge, otherEdition, type Verdict } from './verdict.ts';

/** One exogorth's verdict on one squadron, and the other edition's where that differs. */
export interface Judgement extends Verdict {
  other?: Verdict;
}

// So that dragging one squadron judges no other again.
const latest = new WeakMap<Squadron, { table: Table; judgements: Judgement[] }>();

/** One for each exogorth, and none for a destroyed squadron. */
export function judgementsOn(table: Table, squadron: Squadron): Judgement[] {
  if (squadron.hull === 0) return [];
  const known = latest.get(squadron);
  if (known?.table.pieces === table.pieces && known.table.edition === table.edition) return known.judgements;
  const judgements = exogorthsOf(table).map((exogorth) => {
    const judgement: Judgement = judge(table, exogorth, squadron);
    // The editions measure distance alike.
    judgement.other = judgement.inRange ? otherEdition(table, exogorth, squadron) : undefined;
    return judgement;
  });
  latest.set(squadron, { table, judgements });
  return judgements;
}

/** What the exogorths do to the ships that stand on them. */
export const shipDamage = cached((pieces: Table['pieces']) =>
  pieces.filter((piece) => kindOf(piece) === 'ship').flatMap((ship) => shipOverlapEvents({ pieces }, ship)),
);
