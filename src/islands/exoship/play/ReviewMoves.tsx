// The ways to get about a review.
import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { itemAt } from '../../../engine/exoship/rules/deck.ts';
import { moveText } from '../../../engine/exoship/words/review.ts';
import { BAD, GOOD, type ReviewStep } from './review-steps.ts';

interface Props {
  steps: ReviewStep[];
  index: number;
  slipAt: number | undefined;
  /** From the slip on, the steps are those of the better line. */
  better: boolean;
  go: (index: number) => void;
}

function roundsOf(steps: ReviewStep[]): number[] {
  return [...new Set(steps.filter(({ move }) => move).map(({ state }) => state.round))];
}

export function RoundButtons({ steps, index, slipAt = -1, better, go }: Props): JSX.Element {
  const { state, move } = itemAt(steps, index);
  const next = useRef<HTMLButtonElement>(null);
  useLayoutEffect(() => next.current?.focus({ preventScroll: true }), []);
  return (
    <div class="xg-rounds" role="group" aria-label="Moves and rounds">
      <button type="button" aria-label="Back" data-repeats aria-disabled={index === 0} onClick={() => go(index - 1)}>
        ‹
      </button>
      {roundsOf(steps).map((round) => (
        <button
          key={round}
          type="button"
          class="quiet"
          data-repeats
          aria-current={round === state.round}
          onClick={() => go(steps.findIndex((each) => each.state.round === round))}
        >
          <small>Round</small> {round}
          {round === steps[slipAt]?.state.round && ` ${better ? GOOD : BAD}`}
        </button>
      ))}
      <button
        key="next"
        ref={next}
        type="button"
        aria-label="Next"
        data-repeats
        aria-disabled={!move}
        onClick={() => go(index + 1)}
      >
        ›
      </button>
    </div>
  );
}

/** Shown beside the board, on a wide screen. */
export function MoveList({ steps, index, slipAt, better, go }: Props): JSX.Element {
  return (
    <div class="xt-log xg-moves">
      {roundsOf(steps).map((round) => (
        <p>
          <b>Round {round}</b>
          {steps.map(
            (each, at) =>
              each.move &&
              each.state.round === round && (
                <button type="button" class="quiet" aria-current={at === index} onClick={() => go(at)}>
                  {at === slipAt && `${better ? GOOD : BAD} `}
                  {moveText(each.state, each.move)}
                </button>
              ),
          )}
        </p>
      ))}
    </div>
  );
}
