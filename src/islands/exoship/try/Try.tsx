import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { positionsAt } from '../../../engine/exoship/examples/example.ts';
import type { Picture } from '../../../engine/exoship/examples/picture.ts';
import { itemAt } from '../../../engine/exoship/rules/deck.ts';
import type { Outcome } from '../../../engine/exoship/rules/events.ts';
import { settle } from '../../../engine/exoship/rules/play.ts';
import type { TryProps } from '../../common/LiveExample.tsx';
import { Table } from '../table/Table.tsx';

/** An example's position on the game's own table. It keeps nothing. */
export function Try({ source, index, leave }: TryProps<Picture>): JSX.Element {
  const [history, setHistory] = useState<Outcome[]>(() => positionsAt(source, index).map(settle));
  const undo = (): void => setHistory((now) => (now.length > 1 ? now.slice(0, -1) : now));
  return (
    <div class="xs-try" tabIndex={-1}>
      <Table outcome={itemAt(history, history.length - 1)} onMove={(_, next) => setHistory([...history, next])} ownGoal>
        {() => (
          <>
            {leave}
            <button type="button" data-repeats aria-disabled={history.length === 1} onClick={undo}>
              Undo
            </button>
          </>
        )}
      </Table>
    </div>
  );
}
