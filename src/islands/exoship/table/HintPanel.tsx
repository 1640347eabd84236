import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { whyUnsolvable } from '../../../engine/exoship/solver/solvable.ts';
import type { FounderId, State } from '../../../engine/exoship/rules/state.ts';
import { useSolver } from '../solver/use-solver.tsx';
import { Cited } from './Cited.tsx';

/** One for each level of a hint. */
const QUESTIONS = ['Can I still win?', 'Which founder?', 'Which move?', 'Why?', 'Show the whole line'];

interface Props {
  state: State;
  /** The founder that the hint names, or null when it no longer does. */
  onPoint?: (founder: FounderId | null) => void;
  /** Called when the player is first told something. */
  onUsed?: () => void;
}

function Questions({ state, onPoint, onUsed }: Props): JSX.Element {
  const { ask, running, found: hint, status } = useSolver('hint');
  const [asked, setAsked] = useState(0);
  const pointed = asked > 0 ? (hint?.founder ?? null) : null;
  useLayoutEffect(() => {
    onPoint?.(pointed);
    return () => onPoint?.(null);
  }, [pointed]);
  const answer = hint?.levels[asked] ?? hint?.levels[0];
  const open = running ? [] : !hint ? [0, 1] : hint.levels[asked + 1] ? [asked + 1] : [];
  return (
    <div>
      <div aria-live="polite">
        {answer?.map((line) => (
          <p>{asked === QUESTIONS.length - 1 ? line.text : <Cited line={line} />}</p>
        ))}
        {!answer && <p>The solver knows the order of the stack, so its answers are exact for this deal.</p>}
      </div>
      {status}
      <div class="xt-offers">
        {open.map((level) => (
          <button type="button" class="primary" onClick={() => (setAsked(level), hint || ask([state], onUsed))}>
            {QUESTIONS[level]}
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
