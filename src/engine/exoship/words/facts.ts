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

export const TOPICS = [
  'round',
  'timeline',
  'stack',
  'grid',
  'sides',
  'arrows',
  'abilities',
  'captain',
  'points',
  'moves',
  'suspicion',
  'threats',
  'ship',
  'ring',
] as const;
export type Topic = (typeof TOPICS)[number];

export interface Fact {
  title: string;
  rule: RuleId;
  lines: ShipLine[];
  founders: FounderId[];
  focus?: Focus;
}

function fact(title: string, rule: RuleId, texts: string[], founders: FounderId[] = [], focus?: Focus): Fact {
  return { title, rule, lines: texts.map((text) => ({ text, rule })), founders, focus };
}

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

function captainFact(state: State): Fact {
  const captain = captainOf(state.grid);
  if (!captain)
    return fact('The captain', 'captain', ['There is no elder or mid-life founder, so there is no captain.']);
  const why = cardAt(state.grid, 0, 0)
    ? 'the highest-rank elder'
    : 'the highest-rank mid-life founder, as there is no elder';
  return fact(
    'The captain',
    'captain',
    [`The captain is ${nameOf(state, captain.founder)}, ${why}.`],
    [captain.founder],
  );
}

function pointsFact(state: State): Fact {
  const rift = seats(state.grid).filter(({ card }) => card.rift);
  const parts = rift.map(({ card, rank }) => `${nameOf(state, card.founder)} ${pointsForRank(state.deck, rank)}`);
  const text = `Rift has ${counted(riftPoints(state), 'point')}${rift.length > 0 ? `: ${parts.join(' + ')}` : ''}.`;
  return fact('Count the points', 'points', [text], foundersOf(rift.map(({ card }) => card)), 'points');
}

function threatsFact(state: State): Fact {
  const { suspicion = [], ageing = [], diagram = [] } = forecast(state) ?? {};
  const line = (rule: RuleId, lead: string, founders: FounderId[]): ShipLine => ({
    rule,
    text: `${lead} ${names(state, founders) || 'nobody'}.`,
  });
  const lines = [
    line('suspicion', 'If the round ends now, Suspicion takes', suspicion),
    line('deaths', 'The next ageing takes', ageing),
    line('event-diagram', 'The next diagram threatens', diagram),
  ];
  return { title: 'Look ahead', rule: 'round-order', lines, founders: [...suspicion, ...ageing, ...diagram] };
}

/** `only` narrows the topics that go founder by founder: sides, arrows and abilities. */
export function factAbout(state: State, topic: Topic, only?: readonly FounderId[]): Fact {
  const chosen = seats(state.grid).filter(({ card }) => only?.includes(card.founder) ?? true);
  const cards = chosen.map(({ card }) => card);
  switch (topic) {
    case 'round':
      return fact('The round', 'round-order', [
        `It is round ${state.round} of at most ${lastRound(state)}, in the ${PHASE_OF[state.step]} phase.`,
      ]);
    case 'timeline': {
      const stops = Array.from({ length: lastRound(state) }, (_, place) => stopAt(state, place).name);
      return fact(
        'The timeline',
        'setup-events',
        [`The timeline is ${listed(stops)}. La Oruga is at ${stops[state.ship]}.`],
        [],
        'timeline',
      );
    }
    case 'stack': {
      const top = state.stack.length > 0 ? `, with ${names(state, state.stack.slice(0, 1))} on top` : '';
      return fact(
        'The stack',
        'setup-founders',
        [`The stack holds ${counted(state.stack.length, 'founder')}${top}.`],
        [],
        'stack',
      );
    }
    case 'grid':
      return fact(
        'The grid',
        'grid',
        state.grid.map((_, column) => columnText(state, column)),
      );
    case 'sides':
      return fact(
        'The two sides',
        'affiliation',
        cards.map(({ founder, rift }) => `${nameOf(state, founder)} is ${sideName(rift)}.`),
        foundersOf(cards),
      );
    case 'arrows':
      return fact(
        'Follow the arrows',
        'influence-arrow',
        chosen.map((seat) => arrowText(state, seat)),
        foundersOf(cards),
      );
    case 'abilities':
      return fact(
        'Abilities',
        'abilities',
        cards.map((card) => abilityLine(state, card)),
        foundersOf(cards),
      );
    case 'captain':
      return captainFact(state);
    case 'points':
      return pointsFact(state);
    case 'threats':
      return threatsFact(state);
    case 'moves': {
      const lines = legalMoves(state).map((move) => ({
        text: `${moveLabel(state, move)}.`,
        rule: moveRule(state, move),
      }));
      return {
        title: 'What can be done',
        rule: lines[0]?.rule ?? 'round-order',
        lines,
        founders: [],
        focus: 'actions',
      };
    }
    case 'suspicion': {
      const watches = watched(state);
      const texts = watches.map(
        ({ founder, by }) => `${subject(state, by, 'points', 'point')} at ${nameOf(state, founder)}.`,
      );
      return fact(
        'Who is watched',
        'suspicion',
        texts.length > 0 ? texts : ['Nobody is watched.'],
        foundersOf(watches),
      );
    }
    case 'ship':
      return fact(
        'The ship card',
        'hard-mode',
        [state.cruise ? 'The ship is in cruise mode, so the course cannot change.' : 'The ship is not in cruise mode.'],
        [],
        'ship',
      );
    case 'ring': {
      const crew = foundersOf(ringCrew(state.grid) ?? []);
      const text =
        crew.length > 0
          ? `${names(state, crew)} are Rift and in line.`
          : `No row or column holds ${RING_CREW} Rift founders.`;
      return fact('Three in line', 'inner-ring', [text], crew);
    }
  }
}
