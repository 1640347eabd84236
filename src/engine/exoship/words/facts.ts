// Things that the engine can point out about a position: for examples, and for telling the table as text.
import { counted, listed } from '../../common/words.ts';
import { abilityText } from './card-text.ts';
import { itemAt, pointsForRank } from '../rules/deck.ts';
import { forecast } from '../rules/forecast.ts';
import {
  arrowOf,
  captainOf,
  cardAt,
  foundersOf,
  pointedAt,
  riftPoints,
  ringCrew,
  seats,
  type Seat,
} from '../rules/grid.ts';
import { legalMoves } from '../rules/moves.ts';
import { moveLabel, moveRule } from './narrate-move.ts';
import type { ShipLine } from './narrate.ts';
import { RING_CREW, type RuleId } from '../rules/constants.ts';
import type { Focus } from '../examples/picture.ts';
import { lastRound, nameOf, PHASE_OF, stopAt, type Card, type FounderId, type State } from '../rules/state.ts';
import { watched } from '../rules/suspicion.ts';
import { generationName, names, sideName, subject } from './wording.ts';

const HEADS = {
  round: ['The round', 'round-order'],
  timeline: ['The timeline', 'setup-events', 'timeline'],
  stack: ['The stack', 'setup-founders', 'stack'],
  grid: ['The grid', 'grid'],
  sides: ['The two sides', 'affiliation'],
  arrows: ['Follow the arrows', 'influence-arrow'],
  abilities: ['Abilities', 'abilities'],
  captain: ['The captain', 'captain'],
  points: ['Count the points', 'points', 'points'],
  moves: ['What can be done', 'round-order', 'actions'],
  suspicion: ['Who is watched', 'suspicion'],
  threats: ['Look ahead', 'round-order'],
  ship: ['The ship card', 'hard-mode', 'ship'],
  ring: ['Three in line', 'inner-ring'],
} satisfies Record<string, [title: string, rule: RuleId, focus?: Focus]>;
export type Topic = keyof typeof HEADS;
export const TOPICS = Object.keys(HEADS) as Topic[];

export interface Fact {
  title: string;
  rule: RuleId;
  lines: ShipLine[];
  founders: FounderId[];
  focus?: Focus;
}

/** A plain sentence cites its topic's rule. */
type Telling = [sentences: (string | ShipLine)[], about?: FounderId[]];

function columnText(state: State, column: number): string {
  const cards = itemAt(state.grid, column).map(({ founder, rift }) => `${nameOf(state, founder)} (${sideName(rift)})`);
  return `The ${generationName(column)} column${cards.length > 0 ? `, from the top: ${cards.join(', ')}` : ' is empty'}.`;
}

function arrowText(state: State, seat: Seat): string {
  const target = pointedAt(state, seat);
  return `${nameOf(state, seat.card.founder)} points ${arrowOf(state.deck, seat.card)}, at ${target ? nameOf(state, target.founder) : 'nobody'}.`;
}

function abilityLine(state: State, { founder, rift }: Card): string {
  const { name, ability } = itemAt(state.deck.founders, founder);
  return rift
    ? `${name} is Rift, so this is live: “${abilityText(ability)}”`
    : `${name} is Directorate, so has no live ability.`;
}

function tellCaptain(state: State): Telling {
  const captain = captainOf(state.grid);
  if (!captain) return [['There is no elder or mid-life founder, so there is no captain.']];
  const why = cardAt(state.grid, 0, 0) ? 'elder' : 'mid-life founder, as there is no elder';
  return [[`The captain is ${nameOf(state, captain.founder)}, the highest-rank ${why}.`], [captain.founder]];
}

function tellPoints(state: State): Telling {
  const rift = seats(state.grid).filter(({ card }) => card.rift);
  const parts = rift.map(({ card, rank }) => `${nameOf(state, card.founder)} ${pointsForRank(state.deck, rank)}`);
  const text = `Rift has ${counted(riftPoints(state), 'point')}${rift.length > 0 ? `: ${parts.join(' + ')}` : ''}.`;
  return [[text], rift.map(({ card }) => card.founder)];
}

function tellThreats(state: State): Telling {
  const { suspicion = [], ageing = [], diagram = [] } = forecast(state) ?? {};
  const whom = (founders: FounderId[]): string => names(state, founders) || 'nobody';
  const lines: ShipLine[] = [
    { rule: 'suspicion', text: `If the round ends now, Suspicion takes ${whom(suspicion)}.` },
    { rule: 'deaths', text: `The next ageing takes ${whom(ageing)}.` },
    { rule: 'event-diagram', text: `The next diagram threatens ${whom(diagram)}.` },
  ];
  return [lines, [...suspicion, ...ageing, ...diagram]];
}

function tell(state: State, topic: Topic, chosen: Seat[]): Telling {
  const cards = chosen.map(({ card }) => card);
  switch (topic) {
    case 'round':
      return [[`It is round ${state.round} of at most ${lastRound(state)}, in the ${PHASE_OF[state.step]} phase.`]];
    case 'timeline': {
      const stops = Array.from({ length: lastRound(state) }, (_, place) => stopAt(state, place).name);
      return [[`The timeline is ${listed(stops)}. La Oruga is at ${stops[state.ship]}.`]];
    }
    case 'stack': {
      const top = state.stack.length > 0 ? `, with ${names(state, state.stack.slice(0, 1))} on top` : '';
      return [[`The stack holds ${counted(state.stack.length, 'founder')}${top}.`]];
    }
    case 'grid':
      return [state.grid.map((_, column) => columnText(state, column))];
    case 'sides':
      return [cards.map(({ founder, rift }) => `${nameOf(state, founder)} is ${sideName(rift)}.`), foundersOf(cards)];
    case 'arrows':
      return [chosen.map((seat) => arrowText(state, seat)), foundersOf(cards)];
    case 'abilities':
      return [cards.map((card) => abilityLine(state, card)), foundersOf(cards)];
    case 'captain':
      return tellCaptain(state);
    case 'points':
      return tellPoints(state);
    case 'threats':
      return tellThreats(state);
    case 'moves':
      return [legalMoves(state).map((move) => ({ text: `${moveLabel(state, move)}.`, rule: moveRule(state, move) }))];
    case 'suspicion': {
      const all = watched(state);
      const texts = all.map(
        ({ founder, by }) => `${subject(state, by, 'points', 'point')} at ${nameOf(state, founder)}.`,
      );
      return [all.length > 0 ? texts : ['Nobody is watched.'], foundersOf(all)];
    }
    case 'ship':
      return [[`The ship is ${state.cruise ? 'in cruise mode, so the course cannot change' : 'not in cruise mode'}.`]];
    case 'ring': {
      const crew = foundersOf(ringCrew(state.grid) ?? []);
      if (crew.length === 0) return [[`No row or column holds ${RING_CREW} Rift founders.`]];
      return [[`${names(state, crew)} are Rift and in line.`], crew];
    }
  }
}

/** `only` narrows the topics that go founder by founder: sides, arrows and abilities. */
export function factAbout(state: State, topic: Topic, only?: readonly FounderId[]): Fact {
  const [title, rule, focus] = HEADS[topic];
  const chosen = seats(state.grid).filter(({ card }) => only?.includes(card.founder) ?? true);
  const [sentences, founders = []] = tell(state, topic, chosen);
  const lines = sentences.map((each) => (typeof each === 'string' ? { text: each, rule } : each));
  return { title, rule: topic === 'moves' ? (lines[0]?.rule ?? rule) : rule, lines, founders, focus };
}
