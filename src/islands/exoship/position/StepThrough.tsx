import type { JSX } from 'preact';
import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import { orThrow } from '../../../engine/common/result.ts';
import { facesOf } from '../../../engine/exoship/words/faces.ts';
import { replayFrames, startFrame, type ShipFrame } from '../../../engine/exoship/examples/frames.ts';
import { promptOf } from '../../../engine/exoship/rules/moves.ts';
import { narratePrompt } from '../../../engine/exoship/words/narrate-move.ts';
import { replay, type GameRecord } from '../../../engine/exoship/formats/record.ts';
import type { Move, State } from '../../../engine/exoship/rules/state.ts';
import { Stepper } from '../../common/Stepper.tsx';
import { Button } from '../forms/Fields.tsx';
import { Board, rowsFor } from '../view/Board.tsx';
import { Decision } from './Decision.tsx';

interface Choice {
  move: Move;
  /** The index of the frame at which it was made. */
  at: number;
}

/** A game still under way ends in a frame that asks, whose place is taken by what follows from the answer. */
function follow(record: GameRecord): { frames: ShipFrame[]; state: State } {
  const [frames, { state }] = [orThrow(replayFrames(record)), orThrow(replay(record))];
  frames[0] &&= { ...frames[0], remark: 'This is the table as you set it up. Next shows what follows.' };
  const prompt = narratePrompt(state);
  if (prompt) frames.push({ ...startFrame(state), title: 'Your decision', rule: prompt.rule, lines: [prompt] });
  return { frames, state };
}

interface Props {
  /** A possible position, with no moves. */
  record: GameRecord;
  state: State;
  onPlay: (moves: Move[]) => void;
}

/** The phases that follow a position, as far as the next decision, and then on from each answer. */
export function StepThrough({ record, state: laidOut, onPlay }: Props): JSX.Element {
  const [choices, setChoices] = useState<Choice[]>(
    promptOf(laidOut) === 'actions' ? [{ move: { type: 'end' }, at: 1 }] : [],
  );
  const moves = choices.map(({ move }) => move);
  const faces = useMemo(() => facesOf(record.deck), [record.deck]);
  const { frames, state } = useMemo(() => follow({ ...record, moves }), [choices]);
  const rows = rowsFor(frames.map(({ picture }) => picture));

  const root = useRef<HTMLDivElement>(null);
  // The board and the answer need the whole of a phone's screen.
  useLayoutEffect(() => root.current?.scrollIntoView(), []);
  // The button that was pressed has gone, and the arrow keys need the focus in the stepper.
  useLayoutEffect(() => {
    const stepper = root.current?.querySelector<HTMLElement>('.stepper');
    if (document.activeElement === document.body) stepper?.focus({ preventScroll: true });
  }, [choices]);

  function actions(index: number): JSX.Element | false {
    const made = choices.findIndex(({ at, move }) => at === index && move.type !== 'end');
    if (state.ending || index < frames.length - 1)
      return made >= 0 && <Button label="Choose again" act={() => setChoices(choices.slice(0, made))} />;
    return (
      <div class="stack xe-grow">
        <Decision state={state} last={moves.at(-1)} onMove={(move) => setChoices([...choices, { move, at: index }])} />
        <Button label="Play on from here" class="primary" act={() => onPlay(moves)} />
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
