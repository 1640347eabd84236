import type { Frame } from '../../common/frames.ts';
import { success, type Result } from '../../common/result.ts';
import type { Beat } from '../rules/events.ts';
import { moveLabel, moveRule } from '../words/narrate-move.ts';
import { narrate } from '../words/narrate.ts';
import { replay, type GameRecord } from '../formats/record.ts';
import type { RuleId } from '../rules/constants.ts';
import { pictureOf, type Picture } from './picture.ts';
import { PHASE_OF, type Phase, type State } from '../rules/state.ts';

export type ShipFrame = Frame<Picture, RuleId>;

export function startFrame(state: State): ShipFrame {
  return { title: 'The starting position', remark: '', rule: 'grid', lines: [], picture: pictureOf(state) };
}

/** Shows the table as the last beat left it, before the game moves on to another phase or round. */
export function frameOf(title: string, rule: RuleId, beats: readonly Beat[], otherwise: State): ShipFrame {
  return {
    title,
    remark: '',
    rule,
    lines: narrate(beats),
    picture: pictureOf(beats.at(-1)?.state ?? otherwise, beats),
  };
}

/** Splits beats into runs that share a phase. "You have 2 actions" stays with what came before it. */
export function byPhase(beats: readonly Beat[]): { phase: Phase; beats: Beat[] }[] {
  const runs: { phase: Phase; beats: Beat[] }[] = [];
  for (const beat of beats) {
    const phase = PHASE_OF[beat.state.step];
    const last = runs.at(-1);
    if (last && (last.phase === phase || beat.event.type === 'actions-begun')) last.beats.push(beat);
    else runs.push({ phase, beats: [beat] });
  }
  return runs;
}

/** A whole game for the stepper: a frame for each move, and one for each phase that ran by itself. */
export function replayFrames(record: GameRecord): Result<ShipFrame[]> {
  const replayed = replay(record);
  if (!replayed.ok) return replayed;
  const { start, outcomes } = replayed.value;
  const frames = outcomes.flatMap(({ beats }, index) => {
    const [move, before] = [record.moves[index - 1], outcomes[index - 1]?.state];
    return byPhase(beats).map((run, place) => {
      if (move && before && place === 0)
        return frameOf(moveLabel(before, move), moveRule(before, move), run.beats, before);
      return frameOf(`Round ${run.beats[0]?.state.round}: ${run.phase} phase`, 'round-order', run.beats, start);
    });
  });
  return success([startFrame(start), ...frames]);
}
