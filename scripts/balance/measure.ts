import { orThrow } from '../../src/engine/common/result.ts';
import { deal, stateOf, type Mode } from '../../src/engine/exoship/rules/deal.ts';
import type { Deck } from '../../src/engine/exoship/rules/deck.ts';
import { replay } from '../../src/engine/exoship/formats/record.ts';
import { bandOf, type Ending } from '../../src/engine/exoship/rules/score.ts';
import { solve } from '../../src/engine/exoship/solver/solve.ts';
import type { FounderId } from '../../src/engine/exoship/rules/state.ts';
import { greedyPlayer, playOut, randomPlayer } from './players.ts';

export const PLAYERS = ['best', 'greedy', 'random'] as const;
type PlayerName = (typeof PLAYERS)[number];

export interface Trial {
  /** Best play has no ending on a deal that cannot be won. */
  endings: Record<PlayerName, Ending | null>;
  /** Whose abilities the best line uses. One that is always on counts when it saves someone. */
  abilities: FounderId[];
}

export function trial(deck: Deck, seed: string, mode: Mode): Trial {
  const setup = deal(deck, seed, mode);
  const start = stateOf(deck, setup);
  const { state, outcomes } = orThrow(replay({ deck, start: setup, moves: orThrow(solve(start)).line }));
  const abilities = outcomes
    .flatMap(({ beats }) => beats)
    .flatMap(({ event }) =>
      event.type === 'ability-used' ? [event.founder] : event.type === 'shielded' ? event.by : [],
    );
  const [greedy, random] = [playOut(start, greedyPlayer, seed).ending, playOut(start, randomPlayer, seed).ending];
  return { endings: { best: state.ending, greedy, random }, abilities };
}

function percentage(trials: readonly Trial[], holds: (trial: Trial) => boolean): number {
  return (100 * trials.filter(holds).length) / Math.max(1, trials.length);
}

export function winRate(trials: readonly Trial[], player: PlayerName): number {
  return percentage(trials, ({ endings }) => endings[player]?.won === true);
}

export function bandRate(trials: readonly Trial[], player: PlayerName, title: string): number {
  return percentage(trials, ({ endings: { [player]: ending } }) => ending !== null && bandOf(ending)?.title === title);
}

export function abilityRate(trials: readonly Trial[], founder: FounderId): number {
  return percentage(
    trials.filter(({ endings }) => endings.best),
    ({ abilities }) => abilities.includes(founder),
  );
}

export function meanBestScore(trials: readonly Trial[]): number {
  const scores = trials.flatMap(({ endings }) => endings.best?.score ?? []);
  return scores.reduce((sum, score) => sum + score, 0) / Math.max(1, scores.length);
}
