// A winning line, told a little more at each level of a hint.
import { counted, listed } from '../../common/words.ts';
import { itemAt } from '../rules/deck.ts';
import { forecast } from '../rules/forecast.ts';
import { captainOf, riftPoints, seatOf } from '../rules/grid.ts';
import { after, apply } from '../rules/play.ts';
import { nameOf, type Move, type State } from '../rules/state.ts';
import { actorOf, stepLabel } from './buttons.ts';
import { moveRule } from './narrate-move.ts';
import type { ShipLine } from './narrate.ts';
import { destinationName, names } from './wording.ts';

function gains(before: State, then: State): string[] {
  if (then.round !== before.round || then.ending) return [];
  const stillWatched = forecast(then)?.suspicion;
  const saved = (forecast(before)?.suspicion ?? []).filter(
    (founder) => seatOf(then.grid, founder) && stillWatched?.includes(founder) === false,
  );
  const takesSeat = !captainOf(before.grid)?.rift && captainOf(then.grid)?.rift;
  return [
    then.destination !== before.destination && `turns the ship to ${destinationName(then)}`,
    before.cruise && !then.cruise && 'deploys the inner ring',
    saved.length > 0 && `keeps ${names(then, saved)} from Suspicion`,
    then.destination === 'mariposa' && takesSeat && 'gives Rift the captain',
    riftPoints(then) > riftPoints(before) && `takes Rift to ${counted(riftPoints(then), 'point')}`,
  ].filter((gain) => typeof gain === 'string');
}

/** How many moves the first piece of advice has (an ability goes with its choice), and what they gain at once. */
export function openingOf(state: State, line: readonly Move[]): { count: number; gained: string[] } {
  const move = itemAt(line, 0);
  const count = move.type === 'ability' && after(state, move).pending ? 2 : 1;
  return { count, gained: gains(state, line.slice(0, count).reduce(after, state)) };
}

function reasonFor(state: State, move: Move, gained: readonly string[]): string {
  if (gained.length > 0) return `This ${listed(gained)}.`;
  if (move.type === 'end') return 'Nothing more this round would raise the final score.';
  return state.step === 'actions' && !state.pending
    ? 'It pays off later: ending the round now would do worse.'
    : 'No other choice does better.';
}

/** `states` has the table after each event of the line. */
function outline(start: State, states: readonly State[]): string {
  const end = itemAt(states, states.length - 1);
  const when = ({ round }: State): string => (round === start.round ? 'this round' : `in round ${round}`);
  const ring = start.cruise && states.find(({ cruise }) => !cruise);
  const turn = states.findLast(({ destination }) => destination !== end.destination);
  const { points = 0, bonus = 0, score = 0 } = end.ending ?? {};
  const stages = [
    ...(ring ? [`deploys the ring ${when(ring)}`] : []),
    ...(turn ? [`turns to ${destinationName(end)} ${when(turn)}`] : []),
    `wins ${when(end)} with ${bonus > 0 ? `${points} + ${bonus} = ${score}` : score}`,
  ];
  return `The best line ${listed(stages)}.`;
}

export function planLevels(start: State, line: readonly Move[]): ShipLine[][] {
  const [move] = line;
  if (!move) return [[{ rule: 'win', text: start.ending ? 'The game is over.' : 'No line of play wins from here.' }]];
  const states = [start];
  for (const [index, each] of line.entries()) states.push(after(itemAt(states, index), each));
  const applied = line.map((each, index) => apply(itemAt(states, index), each));
  const passed = applied.flatMap((each) => (each.ok ? each.beats.map(({ state }) => state) : []));
  const steps = line.map((each, index) => `${stepLabel(itemAt(states, index), each)}.`);
  const stepsIn = (round: number): string => steps.filter((_, index) => states[index]?.round === round).join(' ');
  const rounds = [...new Set(states.slice(0, -1).map(({ round }) => round))];
  const [rule, founder, { count, gained }] = [moveRule(start, move), actorOf(start, move), openingOf(start, line)];
  return [
    [{ rule: 'win', text: `Yes. Best play from here wins with a score of ${states.at(-1)?.ending?.score}.` }],
    [{ rule, text: founder === undefined ? 'No founder needs to act now.' : `Look at ${nameOf(start, founder)}.` }],
    [{ rule, text: steps.slice(0, count).join(' ') }],
    [{ rule: 'win', text: `${reasonFor(start, move, gained)} ${outline(start, passed)}` }],
    rounds.map((round) => ({ rule: 'round-order', text: `Round ${round}. ${stepsIn(round)}` })),
  ];
}
