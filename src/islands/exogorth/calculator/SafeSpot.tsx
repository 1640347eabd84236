import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { distance } from '../../../engine/exogorth/rules/geometry.ts';
import { nearestSafeSpot } from '../../../engine/exogorth/rules/safe-spot.ts';
import { withThing, type Table } from '../../../engine/exogorth/rules/table.ts';
import { millimetres } from '../../../engine/exogorth/words/numbers.ts';
import type { Desk } from './desk.ts';
import { targetOf } from './work.ts';

export function SafeSpot({ work, change }: Desk): JSX.Element | null {
  const [answer, setAnswer] = useState<{ table: Table; id: string; text: string }>();
  const target = targetOf(work);
  if (!target) return null;
  const find = (): void => {
    const spot = nearestSafeSpot(work.table, target);
    const way = spot ? distance(spot, target) : 0;
    const table = way > 0 ? withThing(work.table, { ...target, ...spot }) : work.table;
    if (way > 0) change(() => ({ table }));
    const found = way > 0 ? `Moved ${millimetres(way)}. Undo puts it back.` : 'It is safe where it is.';
    setAnswer({ table, id: target.id, text: spot ? found : 'This table has no safe spot.' });
  };
  return (
    <div class="row">
      <button type="button" onClick={find}>
        Nearest safe spot
      </button>
      <span class="muted" role="status">
        {answer?.table === work.table && answer.id === target.id && answer.text}
      </span>
    </div>
  );
}
