// An upper bound on the score, from how fast the number of Rift founders can grow. It holds for any deck.
import { itemAt, pointsForRank, type Deck, type Effect } from '../rules/deck.ts';
import { lastRoundToTurn } from '../rules/forecast.ts';
import { captainOf, COLUMNS, crewCount, riftCount } from '../rules/grid.ts';
import { ACTIONS_PER_ROUND, FULL_CREW, POINTS_TO_WIN } from '../rules/constants.ts';
import { DESTINATIONS, effectsOf, lastRound, stopAt, type Move, type State } from '../rules/state.ts';

/** The most Rift founders that these effects can add. Only swaying and flipping add any: births and REPLACE keep sides. */
function gainOf(effects: readonly Effect[], crew: number): number {
  let gain = 0;
  for (const effect of effects)
    if (effect.do === 'sway' || (effect.do === 'flip' && effect.side !== 'rift')) gain += effect.all ? crew : 1;
  return gain;
}

/** The most points that each number of Rift founders can hold. */
function bestPoints(deck: Deck, crew: number): number[] {
  const cells = Array.from({ length: crew }, (_, rank) => COLUMNS.map(() => pointsForRank(deck, rank))).flat();
  let total = 0;
  return [
    0,
    ...cells
      .sort((one, other) => other - one)
      .slice(0, crew)
      .map((points) => (total += points)),
  ];
}

/** Whether the move could add a Rift founder or turn the ship. Any other action counts as idle. */
export function canGain(state: State, move: Move): boolean {
  if (move.type === 'ability') return gainOf(effectsOf(state, move.founder), 1) > 0;
  return move.type !== 'replace' && move.type !== 'end';
}

/**
 * For one game: gives the most that a state can still score with a win by round `horizon`, or 0 if it cannot win.
 * With `idle`, the next action is taken to gain nothing.
 */
export function boundFor(start: State): (state: State, horizon: number, idle?: boolean) => number {
  const { deck } = start;
  const mostCrew = Math.max(FULL_CREW, crewCount(start.grid));
  const points = bestPoints(deck, mostCrew);
  const last = lastRound(start);
  const lastTurn = lastRoundToTurn(start);
  const actionGain = Math.max(1, ...deck.founders.map(({ ability }) => gainOf(ability.effects, mostCrew)));
  const eventGains = Array.from({ length: last }, (_, place) =>
    Math.max(...DESTINATIONS.map((destination) => gainOf(stopAt({ ...start, destination }, place).effects, mostCrew))),
  );

  return (state, horizon, idle = false) => {
    const { pending } = state;
    // Nobody joins the grid again before the next Move phase.
    let crew = crewCount(state.grid);
    let actions = state.actionsLeft - (idle ? 1 : 0);
    let rift = riftCount(state.grid);
    if (pending) rift += gainOf(effectsOf(state, pending.source).slice(pending.index), crew);
    if (state.step !== 'actions') rift = Math.max(1, rift);
    // The most Rift founders with the course set for Axios; below 0 while that cannot be.
    let turned = state.destination === 'axios' ? rift : -1;
    let canTurn =
      idle || pending !== null || state.step !== 'actions' || (!state.cruise && captainOf(state.grid)?.rift);
    let best = 0;
    for (let round = state.round; ;) {
      for (; actions > 0; actions--) {
        if (turned >= 0) turned = Math.min(crew, turned + actionGain);
        if (canTurn && rift > 0 && round <= lastTurn) turned = Math.max(turned, Math.min(crew, rift) - 1);
        rift += actionGain;
        canTurn = true;
      }
      const held = turned < 0 ? 0 : itemAt(points, Math.min(crew, turned));
      if (held >= POINTS_TO_WIN) best = Math.max(best, held + last - round);
      if (++round > horizon) return best;
      const gain = itemAt(eventGains, round - 1);
      rift = Math.max(1, rift + gain);
      if (turned >= 0) turned = Math.max(1, turned + gain);
      crew = mostCrew;
      canTurn = true;
      actions = ACTIONS_PER_ROUND;
    }
  };
}
