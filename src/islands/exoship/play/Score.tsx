import type { JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import type { GameRecord } from '../../../engine/exoship/formats/record.ts';
import { POINTS_TO_WIN } from '../../../engine/exoship/rules/constants.ts';
import type { Ending } from '../../../engine/exoship/rules/score.ts';
import { whyUnsolvable } from '../../../engine/exoship/solver/solvable.ts';
import { againstBest } from '../../../engine/exoship/words/review.ts';
import { useSolver } from '../solver/use-solver.tsx';

/** The score, against the best that the solver finds for the deal. */
export function Score({ record, ending }: { record: GameRecord; ending: Ending }): JSX.Element {
  const { ask, running, found: best, status } = useSolver('bestScore');
  const isSolvable = !whyUnsolvable(record.deck);
  useLayoutEffect(() => void (isSolvable && ask([record])), []);
  const cells = Math.max(best ?? POINTS_TO_WIN, ending.score);
  return (
    <div class="xg-score" aria-live="polite">
      <p>
        <span>
          Score <b>{ending.score}</b>
        </span>{' '}
        {best && (
          <span>
            Best possible <b>{best}</b>
          </span>
        )}
      </p>
      <i style={`--cells:${cells};--lit:${ending.score}`} />
      {best !== undefined ? againstBest(ending, best) : running ? 'Solving the deal…' : status}
    </div>
  );
}
