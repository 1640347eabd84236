import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Outcome } from '../../../engine/exoship/rules/events.ts';
import type { FounderId, Move, State } from '../../../engine/exoship/rules/state.ts';
import { isTooLong, redo, undo, withHint, withMove, type Game } from '../stored/game.ts';
import { HintPanel } from '../table/HintPanel.tsx';
import { Result } from './Result.tsx';
import type { Session } from './session.ts';
import { Table } from '../table/Table.tsx';
import { useWakeLock } from './wake-lock.ts';

interface Props {
  game: Game;
  session: Session;
  onMenu: () => void;
}

/** The table, with undo, hints and the result around it. */
export function Playing({ game, session: { update, begin, setFault }, onMenu }: Props): JSX.Element {
  const { saved, shown } = game;
  const { state } = shown;
  const [hintFor, setHintFor] = useState<State>();
  const [pointAt, setPointAt] = useState<FounderId | null>(null);
  const [showsResult, showResult] = useState(false);
  // Undoing after a review is playing with the solver's help.
  const [reviewed, setReviewed] = useState(false);
  const hinting = hintFor === state;
  useWakeLock(!state.ending);

  function play(move: Move, outcome: Outcome): void {
    if (isTooLong(withMove(game, move, outcome))) setFault('This game is as long as a save can be. Undo to go on.');
    else update((latest) => (latest.shown === shown ? withMove(latest, move, outcome) : latest));
  }

  return (
    <>
      <Table
        outcome={shown}
        onMove={play}
        onShown={() => showResult(Boolean(state.ending))}
        pointAt={pointAt}
        message={hinting && <HintPanel state={state} onPoint={setPointAt} onUsed={() => update(withHint)} />}
      >
        {({ showsMessage, clear }) => (
          <>
            <button
              type="button"
              aria-disabled={saved.moves.length === 0}
              onClick={() => update((latest) => undo(reviewed ? withHint(latest) : latest))}
            >
              Undo
            </button>
            <button type="button" aria-disabled={saved.undone.length === 0} onClick={() => update(redo)}>
              Redo
            </button>
            {!state.ending && (
              <button
                type="button"
                aria-pressed={showsMessage}
                onClick={() => (clear(), setHintFor(showsMessage ? undefined : state))}
              >
                Hint
              </button>
            )}
            <button key="menu" type="button" onClick={onMenu}>
              Menu
            </button>
            {state.ending && (
              <button type="button" class="xt-onward primary" onClick={() => showResult(true)}>
                See the result
              </button>
            )}
          </>
        )}
      </Table>
      {showsResult && state.ending && (
        <Result
          game={game}
          ending={state.ending}
          onBegin={begin}
          onReviewed={() => setReviewed(true)}
          onClose={() => showResult(false)}
        />
      )}
    </>
  );
}
