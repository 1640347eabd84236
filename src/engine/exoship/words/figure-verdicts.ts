import type { Verdict } from '../../common/figure.ts';
import { capitalised, counted, listed } from '../../common/words.ts';
import type { Mark, Picture } from '../examples/picture.ts';
import type { PanelPicture } from '../figures/figure.ts';
import { itemAt } from '../rules/deck.ts';
import { arrowOf, seatOf, seats } from '../rules/grid.ts';
import { legalMoves } from '../rules/moves.ts';
import { bandOf } from '../rules/score.ts';
import { nameOf, PHASE_OF, stopAt, type Card, type FounderId, type State } from '../rules/state.ts';
import { watched } from '../rules/suspicion.ts';
import { generationName, sideName } from './wording.ts';

function founderWords(
  before: State,
  state: State,
  { grid, marks = {}, gone = [], dead = [], captain }: Picture,
): string[] {
  const name = (founder: FounderId): string => nameOf(state, founder);
  const cards = seats(grid).map(({ card }) => card);
  const marked = (mark: Mark): Card[] => cards.filter(({ founder }) => marks[founder] === mark);
  const column = (table: State['grid'], founder: FounderId): number | undefined => seatOf(table, founder)?.column;
  const moves = (founder: FounderId): boolean => column(before.grid, founder) !== column(grid, founder);
  return [
    captain === null ? 'no captain' : `${name(captain)} is captain`,
    ...cards.flatMap(({ founder, rift }) => [`${name(founder)} is ${sideName(rift)}`, `${name(founder)} stays`]),
    ...marked('flipped').flatMap(({ founder, rift }) => (rift ? `${name(founder)} is swayed` : [])),
    ...marked('moved').map(({ founder }) => `${name(founder)} ${moves(founder) ? 'moves' : 'shifts up'}`),
    ...marked('arrived').map(({ founder, rift }) => `${name(founder)} joins as ${sideName(rift)}`),
    ...(PHASE_OF[before.step] === 'Move' ? [`${marked('arrived').length} new`] : []),
    ...dead.map(({ founder }) => `${name(founder)} dies`),
    ...gone.flatMap(({ founder }) => [`${name(founder)} is discarded`, `${name(founder)} goes under the stack`]),
    ...(gone.length === 0 ? ['nobody is discarded'] : []),
    ...watched(state).map(({ founder }) => `${name(founder)} is watched`),
    ...legalMoves(state).flatMap((move) =>
      move.type === 'sway' ? `${name(move.founder)} can sway ${name(move.target)}` : [],
    ),
    `${cards.length} in play`,
  ];
}

function tableWords(before: State, state: State, picture: Picture): string[] {
  const { ship, round, stackSize, points, actionsLeft, destination, cruise } = picture;
  return [
    `at ${stopAt(state, ship).name}`,
    `round ${round}`,
    `${stackSize} in the stack`,
    counted(points, 'point'),
    `${counted(actionsLeft, 'action')} left`,
    `bound for ${state.deck.planets[destination].name}`,
    ...(before.cruise ? [cruise ? 'still cruising' : 'ring deployed'] : []),
  ];
}

function endingVerdicts({ ending }: Picture): Verdict[] {
  if (!ending) return [{ text: 'Play on' }];
  const { won, points, bonus, score } = ending;
  const words = [`${counted(points, 'point')} + ${bonus} bonus = ${score}`, bandOf(ending)?.title ?? []].flat();
  return [{ text: won ? 'You win' : 'You lose', good: won }, ...words.map((text) => ({ text }))];
}

/** All that can be said in a few words of a position, and of the step that its picture shows. */
export function verdictsOn(before: State, state: State, picture: Picture): Verdict[] {
  const words = [...founderWords(before, state, picture), ...tableWords(before, state, picture)];
  return [...words.map((text) => ({ text: capitalised(text) })), ...endingVerdicts(picture)];
}

/** The parts of the table that a panel shows, as sentences. */
export function describeShown(state: State, { table, parts, columns }: Omit<PanelPicture, 'rows'>): string {
  const card = (each: Card): string =>
    `${nameOf(state, each.founder)} (${sideName(each.rift)}${parts.includes('arrows') ? `, arrow ${arrowOf(state.deck, each)}` : ''})`;
  const here = stopAt(state, table.ship);
  const sentences = [
    ...columns.map(
      (column) => `${generationName(column)} column: ${listed(itemAt(table.grid, column).map(card)) || 'empty'}`,
    ),
    parts.includes('timeline') && `La Oruga is at ${here.name}, card ${table.ship + 1} of ${table.timeline.length + 2}`,
    parts.includes('diagram') && `the diagram marks the ${here.diagram} column`,
    parts.includes('stack') && `the stack holds ${table.stackSize}`,
    parts.includes('points') && `Rift has ${counted(table.points, 'point')}`,
    parts.includes('destination') && `the destination is ${state.deck.planets[table.destination].name}`,
    parts.includes('ship') && `the ship card shows ${table.cruise ? 'its stripes' : 'the inner ring'}`,
  ];
  return sentences.flatMap((each) => (each ? `${capitalised(each)}.` : [])).join(' ');
}
