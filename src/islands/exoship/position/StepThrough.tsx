import type { JSX } from 'preact';
import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import { orThrow } from '../../../engine/common/result.ts';
import { facesOf } from '../../../engine/exoship/words/faces.ts';
import { replayFrames, startFrame, type ShipFrame } from '../../../engine/exoship/examples/frames.ts';
import { legalMoves, promptOf } from '../../../engine/exoship/rules/moves.ts';
import { moveLabel, narratePrompt } from '../../../engine/exoship/words/narrate-move.ts';
import { replay, type GameRecord } from '../../../engine/exoship/formats/record.ts';
import type { Move, State } from '../../../engine/exoship/rules/state.ts';
import { Stepper } from '../../common/Stepper.tsx';
import { Paged } from '../forms/Paged.tsx';
import { gameLink } from '../stored/links.ts';
import { Board, rowsFor } from '../view/Board.tsx';
import type { Position } from './position.ts';

interface Choice {
  move: Move;
  /** The index of the frame at which it was made. */
  at: number;
}

/** Moves that change the position for the player's own ends belong to the game; the rest only let the phases run. */
function waysOn(state: State): Move[] {
  const kinds: readonly Move['type'][] = ['end', 'continue', 'choose', 'free-sway'];
  return legalMoves(state).filter(({ type }) => kinds.includes(type));
}

/** A game still under way ends in a frame that asks, whose place is taken by what follows from the answer. */
function follow(record: GameRecord): { frames: ShipFrame[]; state: State } {
  const [frames, { state }] = [orThrow(replayFrames(record)), orThrow(replay(record))];
  frames[0] &&= { ...frames[0], remark: 'This is the table as you set it up. Next shows what follows.' };
  const prompt = narratePrompt(state);
  if (prompt) frames.push({ ...startFrame(state), title: 'Your decision', rule: prompt.rule, lines: [prompt] });
  return { frames, state };
}

/** The phases that follow a possible position, as far as the next decision, and then on from each answer. */
export function StepThrough({ position, state: laidOut }: { position: Position; state: State }): JSX.Element {
  const [choices, setChoices] = useState<Choice[]>(
    promptOf(laidOut) === 'actions' ? [{ move: { type: 'end' }, at: 1 }] : [],
  );
  const record = { ...position, moves: choices.map(({ move }) => move) };
  const faces = useMemo(() => facesOf(position.deck), [position]);
  const { frames, state } = useMemo(() => follow(record), [position, choices]);
  const rows = rowsFor(frames.map(({ picture }) => picture));

  // The button that was pressed has gone, and the arrow keys need the focus in the stepper.
  const root = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const stepper = root.current?.querySelector<HTMLElement>('.stepper');
    if (document.activeElement === document.body) stepper?.focus({ preventScroll: true });
  }, [choices]);

  function actions(index: number): JSX.Element | false {
    const made = choices.findIndex(({ at }) => at === index);
    if (state.ending || index < frames.length - 1)
      return (
        made >= 0 &&
        choices[made]?.move.type !== 'end' && (
          <button type="button" onClick={() => setChoices(choices.slice(0, made))}>
            Choose again
          </button>
        )
      );
    return (
      <div class="stack xe-grow">
        <Paged noun="choices" class="xp-chips" items={waysOn(state)}>
          {(move) => (
            <button type="button" onClick={() => setChoices([...choices, { move, at: index }])}>
              {moveLabel(state, move)}
            </button>
          )}
        </Paged>
        <button type="button" class="primary" onClick={async () => location.assign(await gameLink(record))}>
          Play on from here
        </button>
      </div>
    );
  }
  return (
    <div class="xp-steps" ref={root}>
      <Stepper
        frames={frames}
        board={(picture) => <Board faces={faces} picture={picture} rows={rows} />}
        actions={actions}
      />
    </div>
  );
}
