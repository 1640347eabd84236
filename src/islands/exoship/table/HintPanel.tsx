import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { Hint } from '../../../engine/exoship/solver/hint.ts';
import { whyUnsolvable } from '../../../engine/exoship/solver/solvable.ts';
import type { FounderId, State } from '../../../engine/exoship/rules/state.ts';
import { askSolver } from '../solver/client.ts';
import { SolverStatus } from '../solver/SolverStatus.tsx';
import { useSolver } from '../solver/use-solver.ts';
import { Cited } from './Cited.tsx';
import { WinningLine } from './WinningLine.tsx';

/** Each question gives away more than the one before. */
const QUESTIONS = ['Can I still win?', 'Which founder?', 'Which move?', 'Why?', 'Show the whole line'];

interface Props {
  state: State;
  /** The founder that the hint names, or null when it no longer does. */
  onPoint?: (founder: FounderId | null) => void;
  /** Called when the player is first told something. */
  onUsed?: () => void;
}

function Answer({ hint, asked, state }: { hint: Hint; asked: number; state: State }): JSX.Element {
  const line = hint.grades[hint.move ? asked - 1 : 0];
  if (asked > hint.grades.length) return <WinningLine state={state} />;
  return <p>{line ? <Cited line={line} /> : `Yes. Best play from here wins with a score of ${hint.score}.`}</p>;
}

function Questions({ state, onPoint, onUsed }: Props): JSX.Element {
  const solver = useSolver<Hint>();
  const [asked, setAsked] = useState(-1);
  const hint = solver.result?.ok ? solver.result.value : undefined;
  const pointed = asked > 0 ? (hint?.founder ?? null) : null;
  useEffect(() => {
    onPoint?.(pointed);
    return () => onPoint?.(null);
  }, [pointed]);

  function ask(question: number): void {
    setAsked(question);
    if (!hint) solver.start((signal) => askSolver('hint', [state], signal), onUsed);
  }

  const open = solver.running ? [] : !hint ? [0, 1] : hint.move && QUESTIONS[asked + 1] ? [asked + 1] : [];
  return (
    <div>
      <div aria-live="polite">
        {hint ? (
          <Answer hint={hint} asked={asked} state={state} />
        ) : (
          <p>The solver knows the order of the stack, so its answers are exact for this deal.</p>
        )}
      </div>
      <SolverStatus solver={solver} />
      <div class="xt-offers">
        {open.map((question) => (
          <button type="button" class="primary" onClick={() => ask(question)}>
            {QUESTIONS[question]}
          </button>
        ))}
      </div>
    </div>
  );
}

/** Graded hints from the solver. A new position starts again from the first question. */
export function HintPanel(props: Props): JSX.Element {
  const reason = whyUnsolvable(props.state.deck);
  return reason ? <p class="notice warn">{reason}</p> : <Questions key={props.state} {...props} />;
}
