import type { JSX } from 'preact';
import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import { itemAt } from '../../../engine/exoship/rules/deck.ts';
import { forecast } from '../../../engine/exoship/rules/forecast.ts';
import type { Ending } from '../../../engine/exoship/rules/score.ts';
import { facesOf } from '../../../engine/exoship/words/faces.ts';
import { useSolver } from '../solver/use-solver.tsx';
import { branchOf, marked, type Game } from '../stored/game.ts';
import { tablePicture } from '../table/table-picture.ts';
import { rowsFor } from '../view/Board.tsx';
import { ReadableBoard } from '../view/ReadableBoard.tsx';
import { BAD, GOOD, stepsOf, tagsFor } from './review-steps.ts';
import { MoveList, RoundButtons } from './ReviewMoves.tsx';
import { ReviewTalk } from './ReviewTalk.tsx';
import type { Session } from './session.ts';

const KEY_STEPS: Record<string, number> = { ArrowLeft: -1, ArrowRight: 1 };

interface Props {
  game: Game;
  ending: Ending;
  session: Session;
  onClose: () => void;
}

/** A finished game on the board, a move at a time. It opens where the game slipped. */
export function Review({ game, ending, session: { begin, update }, onClose }: Props): JSX.Element {
  const { saved } = game;
  const { ask, found: review, status } = useSolver('review');
  const slip = review?.slip;
  const [place, setPlace] = useState<{ index: number; better?: boolean }>();
  const { index, better = false } = place ?? { index: slip?.index ?? 0 };
  const root = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    ask([saved], () => update((latest) => marked(latest, 'advised')));
    root.current?.scrollIntoView({ block: 'nearest' });
  }, []);

  const faces = useMemo(() => facesOf(saved.deck), []);
  const steps = useMemo(() => stepsOf(saved, better ? slip : null), [better]);
  const step = itemAt(steps, index);
  const { state, move } = step;
  const picture = useMemo(() => tablePicture(step, forecast(state)), [step]);
  const rows = rowsFor([state]);
  // The round buttons take the room of a row. It is kept through the game, so that the page does not jump.
  const roomFor = Math.min(rowsFor(steps.map((each) => each.state)) + 1, 4);
  const atSlip = index === slip?.index && !better;
  const targets = tagsFor(state, [
    [better ? GOOD : atSlip ? BAD : '', move],
    [GOOD, atSlip ? slip.line[0] : undefined],
  ]);

  function go(to: number): void {
    if (steps[to]) setPlace({ index: to, better: better && to >= (slip?.index ?? 0) });
  }
  const way = { steps, index, slipAt: slip?.index, better, go };
  function onKeyDown(event: KeyboardEvent): void {
    const by = KEY_STEPS[event.key];
    if (by && !event.altKey && !event.metaKey) go(index + by);
  }

  return (
    <div class="xt xg-review" ref={root}>
      <div class="xt-layout" data-rows={roomFor} style={`--rows:${rows}`}>
        <ReadableBoard {...{ faces, picture, rows, targets }} ahead={picture.phase === 'Action'} />
        <div class="xt-side" onKeyDown={onKeyDown}>
          <div class="xt-console">
            <div class="xt-talk" aria-live="polite">
              <ReviewTalk {...{ step, index, ending, review }} onBetterLine={better} />
              {status}
            </div>
            <RoundButtons {...way} />
          </div>
          <div class="xt-bar">
            <button type="button" onClick={onClose}>
              Result
            </button>
            {slip && (
              <button type="button" onClick={() => setPlace({ index: slip.index, better: atSlip })}>
                {atSlip ? 'See the better line' : 'Go to the slip'}
              </button>
            )}
            <button
              key="again"
              type="button"
              class="xt-onward primary"
              onClick={() => begin(branchOf(game, slip && (better || !move) ? slip.index : move ? index : 0))}
            >
              Try again from there
            </button>
          </div>
          <MoveList {...way} />
        </div>
      </div>
    </div>
  );
}
