import { failure, success, type Result } from '../../common/result.ts';
import type { Deck } from '../rules/deck.ts';
import type { Outcome } from '../rules/events.ts';
import { narrateRefusal } from '../words/narrate-refusal.ts';
import { apply, settle } from '../rules/play.ts';
import { checkSetup } from './check-setup.ts';
import type { Move, Setup, State } from '../rules/state.ts';

/** A game of our deck has about 100. The limit keeps a small link from unfolding into a huge game. */
export const MAX_EVENTS = 10_000;

/** All that is needed to replay a game, whatever becomes of the site's own deck. */
export interface GameRecord {
  readonly deck: Deck;
  readonly start: Setup;
  readonly moves: readonly Move[];
}

export interface Replay {
  /** The position as it was laid out. */
  start: State;
  /** `outcomes[0]` runs the start on to the first decision; `outcomes[n]` follows move n. */
  outcomes: Outcome[];
  /** Where the game now stands. */
  state: State;
}

export function replay({ deck, start, moves }: GameRecord): Result<Replay> {
  const checked = checkSetup(deck, start);
  if (!checked.ok) return checked;
  let outcome = settle(checked.value);
  const outcomes = [outcome];
  let events = 0;
  for (const [index, move] of moves.entries()) {
    const applied = apply(outcome.state, move);
    if (!applied.ok)
      return failure(`Move ${index + 1} cannot be played. ${narrateRefusal(outcome.state, applied.refusal).text}`);
    events += applied.beats.length;
    if (events > MAX_EVENTS)
      return failure(`This game is too long to replay: more than ${MAX_EVENTS} things happen in it.`);
    outcome = applied;
    outcomes.push(outcome);
  }
  return success({ start: checked.value, outcomes, state: outcome.state });
}
