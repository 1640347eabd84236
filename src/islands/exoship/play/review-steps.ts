// A game as a review walks through it: each position, with the move that was made from it.
import { orThrow } from '../../../engine/common/result.ts';
import { replay, type GameRecord } from '../../../engine/exoship/formats/record.ts';
import type { Outcome } from '../../../engine/exoship/rules/events.ts';
import type { FounderId, Move, State } from '../../../engine/exoship/rules/state.ts';
import type { Slip } from '../../../engine/exoship/solver/review.ts';
import { moveTags } from '../../../engine/exoship/words/review.ts';

export const GOOD = '✓';
export const BAD = '✗';

export interface ReviewStep extends Outcome {
  /** Undefined at the end. */
  move: Move | undefined;
}

/** The game as it was played or, given the slip, as it could have been. */
export function stepsOf(record: GameRecord, slip?: Slip | null): ReviewStep[] {
  const moves = slip ? [...record.moves.slice(0, slip.index), ...slip.line] : record.moves;
  return orThrow(replay({ ...record, moves })).outcomes.map((outcome, at) => ({ ...outcome, move: moves[at] }));
}

/** The tags that show these moves on the board, each after its sign. */
export function tagsFor(state: State, moves: [sign: string, move: Move | undefined][]): Map<FounderId, string> {
  const tags = new Map<FounderId, string>();
  for (const [sign, move] of moves)
    for (const [founder, word] of move ? moveTags(state, move) : [])
      tags.set(founder, [tags.get(founder), sign && `${sign}\u00a0${word}`, !sign && word].filter(Boolean).join(' '));
  return tags;
}
