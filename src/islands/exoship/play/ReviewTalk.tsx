import type { JSX } from 'preact';
import type { Ending } from '../../../engine/exoship/rules/score.ts';
import type { Review } from '../../../engine/exoship/solver/review.ts';
import { narrateEnding } from '../../../engine/exoship/words/narrate.ts';
import { againstBest, luckText, moveText, slipHeading } from '../../../engine/exoship/words/review.ts';
import { BAD, GOOD, type ReviewStep } from './review-steps.ts';

interface Props {
  step: ReviewStep;
  index: number;
  /** How the player's own game ended. */
  ending: Ending;
  /** Undefined until the solver has answered. */
  review: Review | undefined;
  onBetterLine: boolean;
}

/** What the review says of the position on the board. */
export function ReviewTalk({ step: { state, move }, index, ending, review, onBetterLine }: Props): JSX.Element {
  const slip = review?.slip;
  if (slip?.line[0] && move && index === slip.index && !onBetterLine)
    return (
      <>
        <p>
          <b>{slipHeading(ending)}</b>{' '}
          <span class="xg-played">
            {BAD} You played: {moveText(state, move)}.
          </span>{' '}
          <span class="xg-better">
            {GOOD} Better: {moveText(state, slip.line[0])}, to win with {slip.score}.
          </span>
        </p>
        <p>{luckText(slip)}</p>
      </>
    );
  const aim = ending.won ? 'The best score' : 'A win';
  const reach = slip && `${aim} was ${index < slip.index ? 'still within' : 'now out of'} reach.`;
  const verdict = review && ((move && reach) || againstBest(ending, review.best));
  return (
    <>
      <p>
        <b class={onBetterLine ? 'xg-better' : undefined}>
          {move && `${onBetterLine ? 'Better line' : 'You played'}: ${moveText(state, move)}.`}
          {state.ending && narrateEnding(state, state.ending)[0]?.text}
        </b>
      </p>
      <p>{onBetterLine ? `This line scores ${slip?.score}. The solver knows the order of the stack.` : verdict}</p>
    </>
  );
}
