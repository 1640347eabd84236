import type { JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { positionsAt } from '../../../engine/exoship/examples/example.ts';
import type { Picture } from '../../../engine/exoship/examples/picture.ts';
import { itemAt } from '../../../engine/exoship/rules/deck.ts';
import type { Outcome } from '../../../engine/exoship/rules/events.ts';
import { nextStep } from '../../../engine/exoship/rules/play.ts';
import type { State } from '../../../engine/exoship/rules/state.ts';
import type { TryProps } from '../../common/LiveExample.tsx';
import { Table } from '../table/Table.tsx';
import { WhatIf } from './WhatIf.tsx';

const atRest = (state: State): Outcome => ({ state, beats: [] });

/** An example's position on the game's own table. Undo reaches back into the script's moves. It keeps nothing. */
export function Try({ source, index, leave }: TryProps<Picture>): JSX.Element {
  const [{ outcome, past }, setHistory] = useState(() => {
    const positions = positionsAt(source, index);
    return { outcome: atRest(itemAt(positions, positions.length - 1)), past: positions.slice(0, -1) };
  });
  const advance = (next: Outcome): void =>
    setHistory((now) => ({ outcome: next, past: [...now.past, now.outcome.state] }));
  const undo = (): void =>
    setHistory((now) => ({ outcome: atRest(now.past.at(-1) ?? now.outcome.state), past: now.past.slice(0, -1) }));
  const controls = (
    <>
      {leave}
      <button type="button" data-repeats aria-disabled={past.length === 0} onClick={undo}>
        Undo
      </button>
    </>
  );

  // One view takes the other's place, with the button that had the focus.
  const root = useRef<HTMLDivElement>(null);
  const isRunning = nextStep(outcome.state) !== undefined;
  useLayoutEffect(() => root.current?.focus({ preventScroll: true }), [isRunning]);

  return (
    <div class="xs-try" ref={root} tabIndex={-1}>
      {isRunning ? (
        <WhatIf state={outcome.state} onChange={advance}>
          {controls}
        </WhatIf>
      ) : (
        <Table
          outcome={outcome}
          onMove={(_, next) => advance(next)}
          message={outcome.state.ending && <b>The game is over. Undo, and try another way.</b>}
          ownGoal
        >
          {() => controls}
        </Table>
      )}
    </div>
  );
}
