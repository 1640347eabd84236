import type { JSX, TargetedMouseEvent } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { stateOf } from '../../../engine/exoship/rules/deal.ts';
import { itemAt } from '../../../engine/exoship/rules/deck.ts';
import type { Outcome } from '../../../engine/exoship/rules/events.ts';
import { settle } from '../../../engine/exoship/rules/play.ts';
import { judge, type Judgement } from '../../../engine/exoship/puzzles/goal.ts';
import type { Puzzle as PuzzleData } from '../../../engine/exoship/puzzles/puzzle.ts';
import type { Move, State } from '../../../engine/exoship/rules/state.ts';
import { TEACHING_DECK } from '../../../engine/exoship/examples/teaching-deck.ts';
import { Dialog } from '../../common/Dialog.tsx';
import { GoalLine } from '../../common/learn/GoalLine.tsx';
import { Hints } from '../../common/learn/Hints.tsx';
import { Verdict, type NextPage } from '../../common/learn/Verdict.tsx';
import { Table } from '../table/Table.tsx';
import { TEACHING_FACES } from '../teaching-faces.built.ts';
import './puzzle.css';

interface Props {
  id: string;
  puzzle: Pick<PuzzleData, 'grade' | 'start' | 'goal' | 'goalText' | 'hints' | 'moral'>;
  next: NextPage;
}

/** A try so far. */
interface Attempt {
  outcome: Outcome;
  /** The positions before each move, for Undo. */
  earlier: State[];
  judgement?: Judgement;
}

function restingAt(state: State, earlier: State[] = []): Attempt {
  return { outcome: { state, beats: [] }, earlier };
}

/** On a phone, the words above the table can push a tapped founder's buttons off the screen. */
function revealOffers({ target, currentTarget }: TargetedMouseEvent<HTMLElement>): void {
  if (!(target instanceof Element && target.closest('[data-seat]'))) return;
  const behavior = matchMedia('(prefers-reduced-motion: reduce)').matches ? 'instant' : 'smooth';
  currentTarget.querySelector('.xt-bar')?.scrollIntoView({ block: 'nearest', behavior });
}

/** A puzzle must not turn on a guess, so the whole stack is open. */
function StackButton({ state }: { state: State }): JSX.Element {
  const [open, setOpen] = useState(false);
  return (
    <>
      <button type="button" onClick={() => setOpen(true)}>
        Stack
      </button>
      {open && (
        <Dialog title="The stack, from the top" onClose={() => setOpen(false)}>
          <p class="muted">A puzzle hides nothing. In a game you would see only the first card.</p>
          <ol class="stack">
            {state.stack.map((founder) => {
              const { name, arrows, text } = itemAt(TEACHING_FACES.founders, founder);
              return (
                <li>
                  <b>{name}</b> points <b>{arrows.directorate}</b> as Directorate, <b>{arrows.rift}</b> as Rift.
                  <div class="muted">{text}</div>
                </li>
              );
            })}
          </ol>
        </Dialog>
      )}
    </>
  );
}

export function Puzzle({ id, puzzle, next }: Props): JSX.Element {
  const [attempt, setAttempt] = useState(() => restingAt(settle(stateOf(TEACHING_DECK, puzzle.start)).state));
  const goalLine = useRef<HTMLParagraphElement>(null);
  const { outcome, earlier, judgement } = attempt;
  const atStart = earlier.length === 0;

  function play(_: Move, played: Outcome): void {
    const judged = judge(puzzle.goal, played);
    setAttempt({ outcome: judged?.outcome ?? played, earlier: [...earlier, outcome.state], judgement: judged });
  }

  function goBackTo(moves: number): void {
    const state = earlier[moves];
    if (state) setAttempt(restingAt(state, earlier.slice(0, moves)));
  }

  function retry(): void {
    goBackTo(0);
    goalLine.current?.focus();
  }

  const verdict = judgement && (
    <Verdict game="exoship" id={id} judgement={judgement} moral={puzzle.moral} next={next} onRetry={retry} />
  );
  return (
    <div class={`xl-puzzle xl-${puzzle.grade}`} onClick={revealOffers}>
      <GoalLine goal={puzzle.goalText} element={goalLine} />
      <Table outcome={outcome} onMove={play} message={verdict} locked={judgement !== undefined} ownGoal>
        {() => (
          <>
            <button type="button" data-repeats aria-disabled={atStart} onClick={() => goBackTo(earlier.length - 1)}>
              Undo
            </button>
            <button type="button" aria-disabled={atStart} onClick={() => goBackTo(0)}>
              Restart
            </button>
            {puzzle.grade !== 'lesson' && <StackButton state={outcome.state} />}
            <Hints hints={puzzle.hints} />
          </>
        )}
      </Table>
    </div>
  );
}
