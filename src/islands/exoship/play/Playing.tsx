import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Outcome } from '../../../engine/exoship/rules/events.ts';
import type { FounderId, Move, State } from '../../../engine/exoship/rules/state.ts';
import { isTooLong, marked, redo, undo, withMove, type Game } from '../stored/game.ts';
import { HintPanel } from '../table/HintPanel.tsx';
import { Log } from './Log.tsx';
import type { Extras } from './parts.ts';
import type { Session } from './session.ts';
import { Table } from '../table/Table.tsx';
import { useCoach } from './use-coach.ts';
import { useWakeLock } from './wake-lock.ts';

const TOO_LONG = 'This game is as long as a save can be. Undo to go on.';

interface Props {
  game: Game;
  session: Session;
  /** Undefined until they have been fetched. */
  extras: Extras | undefined;
  onMenu: () => void;
}

/** The table, with undo, hints and the result around it. */
export function Playing({ game, session, extras, onMenu }: Props): JSX.Element {
  const { update, fault, setFault } = session;
  const { saved, shown } = game;
  const { state } = shown;
  const [hintFor, setHintFor] = useState<State>();
  const [pointAt, setPointAt] = useState<FounderId | null>(null);
  const [dismissed, dismiss] = useState<Outcome>();
  const [reviewing, setReviewing] = useState(false);
  const hint = hintFor === state && (
    <HintPanel state={state} onPoint={setPointAt} onUsed={() => update((latest) => marked(latest, 'hinted'))} />
  );
  // It would cover a fault.
  const result = state.ending && dismissed !== shown && !fault && extras && (
    <extras.Result
      game={game}
      ending={state.ending}
      session={session}
      onReview={() => setReviewing(true)}
      onClose={() => dismiss(shown)}
    />
  );
  const coach = useCoach(game, session);
  useWakeLock(!state.ending);

  function play(move: Move, outcome: Outcome): void {
    if (isTooLong(withMove(game, move, outcome))) setFault({ message: TOO_LONG });
    else update((latest) => (latest.shown === shown ? withMove(latest, move, outcome) : latest));
  }

  if (reviewing && state.ending && extras)
    return (
      <div class="xg-table">
        <extras.Review game={game} ending={state.ending} session={session} onClose={() => setReviewing(false)} />
      </div>
    );
  return (
    <div class="xg-table">
      <Table
        outcome={shown}
        onMove={play}
        pointAt={pointAt}
        message={hint || coach.message}
        noteFor={coach.noteFor}
        afterwards={result}
        log={<Log game={game} />}
      >
        {({ showsMessage, clear }) => (
          <>
            <button type="button" data-repeats aria-disabled={saved.moves.length === 0} onClick={() => update(undo)}>
              Undo
            </button>
            <button type="button" data-repeats aria-disabled={saved.undone.length === 0} onClick={() => update(redo)}>
              Redo
            </button>
            {!state.ending && (
              <button
                type="button"
                aria-pressed={showsMessage && Boolean(hint)}
                onClick={() => (clear(), setHintFor(showsMessage && hint ? undefined : state))}
              >
                Hint
              </button>
            )}
            <button key="menu" type="button" onClick={onMenu}>
              Menu
            </button>
            {state.ending && (
              <button
                type="button"
                class="xt-onward primary"
                onClick={() => (clear(), dismiss(undefined), setFault(undefined))}
              >
                See the result
              </button>
            )}
          </>
        )}
      </Table>
    </div>
  );
}
