import { counted, listed } from '../../common/words.ts';
import { success, type Result } from '../../common/result.ts';
import { itemAt } from '../rules/deck.ts';
import type { Beat } from '../rules/events.ts';
import { forecast } from '../rules/forecast.ts';
import { captainOf, riftPoints, seatOf } from '../rules/grid.ts';
import { promptOf } from '../rules/moves.ts';
import { moveLabel, moveRule } from '../words/narrate-move.ts';
import type { ShipLine } from '../words/narrate.ts';
import { after, apply, settle } from '../rules/play.ts';
import { nameOf, type FounderId, type Move, type State } from '../rules/state.ts';
import { destinationName, names } from '../words/wording.ts';
import { solve } from './solve.ts';

export interface Hint {
  /** Null if the game cannot be won. */
  score: number | null;
  move: Move | null;
  /** The founder to point at, if the move has one. */
  founder: FounderId | null;
  /** Which founder, which move, and why. Just one line if there is no winning move. */
  grades: ShipLine[];
}

function beatsOf(start: State, line: readonly Move[]): Beat[] {
  let state = start;
  return line.flatMap((move) => {
    const applied = apply(state, move);
    if (!applied.ok) throw new Error(`The solver chose an illegal move: ${applied.refusal.code}`);
    state = applied.state;
    return applied.beats;
  });
}

/** What the first moves of the line gain at once. */
function gains(before: State, then: State): string[] {
  if (then.round !== before.round || then.ending) return [];
  const stillWatched = forecast(then)?.suspicion;
  const saved = (forecast(before)?.suspicion ?? []).filter(
    (founder) => seatOf(then.grid, founder) && stillWatched?.includes(founder) === false,
  );
  return [
    then.destination !== before.destination && `turns the ship to ${destinationName(then)}`,
    before.cruise && !then.cruise && 'deploys the inner ring',
    saved.length > 0 && `keeps ${names(then, saved)} from Suspicion`,
    then.destination === 'mariposa' &&
      !captainOf(before.grid)?.rift &&
      captainOf(then.grid)?.rift &&
      'gives Rift the captain',
    riftPoints(then) > riftPoints(before) && `takes Rift to ${counted(riftPoints(then), 'point')}`,
  ].filter((gain) => typeof gain === 'string');
}

function plan(start: State, beats: readonly Beat[]): string {
  const { state: end } = itemAt(beats, beats.length - 1);
  const when = ({ round }: State): string => (round === start.round ? 'this round' : `in round ${round}`);
  const ring = beats.find(({ event }) => event.type === 'ring-deployed');
  const turn = beats.findLast(({ event }) => event.type === 'course-changed');
  const { points = 0, bonus = 0, score = 0 } = end.ending ?? {};
  const stages = [
    ...(ring ? [`deploys the ring ${when(ring.state)}`] : []),
    ...(turn ? [`turns to ${destinationName(turn.state)} ${when(turn.state)}`] : []),
    `wins ${when(end)} with ${bonus > 0 ? `${points} + ${bonus} = ${score}` : score}`,
  ];
  return `The best line ${listed(stages)}.`;
}

/** An ability and the choice that it asks for are one piece of advice. */
function openingOf(state: State, line: readonly Move[]): { words: string; gained: string[] } {
  const [move, choice] = [itemAt(line, 0), line[1]];
  const next = after(state, move);
  const words = `${moveLabel(state, move)}.`;
  if (move.type !== 'ability' || !next.pending || !choice) return { words, gained: gains(state, next) };
  return { words: `${words} ${moveLabel(next, choice)}.`, gained: gains(state, after(next, choice)) };
}

/** Many lines tie. Rather than advise an action that gains nothing now or later, end the phase. */
function withoutIdling(state: State, line: Move[], score: number): Result<Move[]> {
  const end: Move = { type: 'end' };
  if (promptOf(state) !== 'actions' || line[0]?.type === 'end' || openingOf(state, line).gained.length > 0)
    return success(line);
  const rest = solve(after(state, end), { beating: score - 1, enough: score });
  return rest.ok ? success(rest.value.winnable ? [end, ...rest.value.line] : line) : rest;
}

function reasonFor(state: State, move: Move, gained: readonly string[]): string {
  if (gained.length > 0) return `This ${listed(gained)}.`;
  if (move.type === 'end') return 'Nothing more this round would raise the final score.';
  return state.pending ? 'No other choice does better.' : 'It pays off later: ending the phase now would do worse.';
}

export function hint(position: State): Result<Hint> {
  const solved = solve(position);
  if (!solved.ok) return solved;
  const { score } = solved.value;
  const { state } = settle(position);
  if (score === null || state.ending) {
    const text = state.ending ? 'The game is over.' : 'No line of play wins from here.';
    return success({ score, move: null, founder: null, grades: [{ text, rule: 'win' }] });
  }
  const line = withoutIdling(state, solved.value.line, score);
  if (!line.ok) return line;
  const move = itemAt(line.value, 0);
  const founder =
    ('founder' in move ? move : move.type === 'change-course' ? captainOf(state.grid) : undefined)?.founder ?? null;
  const rule = moveRule(state, move);
  const { words, gained } = openingOf(state, line.value);
  const grades: ShipLine[] = [
    { rule, text: founder === null ? 'No founder needs to act now.' : `Look at ${nameOf(state, founder)}.` },
    { rule, text: words },
    { rule: 'win', text: `${reasonFor(state, move, gained)} ${plan(state, beatsOf(state, line.value))}` },
  ];
  return success({ score, move, founder, grades });
}
