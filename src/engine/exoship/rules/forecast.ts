// What the player should know before committing to a move. It is worked out with the hidden cards blanked.
import type { Founder } from './deck.ts';
import type { Beat, GameEvent, Outcome } from './events.ts';
import { inPlay, seatOf } from './grid.ts';
import { legalMoves } from './moves.ts';
import { apply } from './play.ts';
import type { Ending } from './score.ts';
import { lastRound, type FounderId, type Move, type State } from './state.ts';

/** Bounds the work on a deck whose event text has very many ways to be carried out. */
const MAX_BRANCHES = 200;

const BLANK: Founder = {
  name: 'a hidden card',
  flavour: '',
  arrows: { directorate: 'up', rift: 'up' },
  ability: { name: '', alwaysOn: false, effects: [] },
};

const CHANGES = ['discarded', 'replaced', 'flipped', 'swayed', 'moved', 'promoted'] as const;

/** Something that the next timeline card would do to a founder. */
export interface Fate {
  cause: 'event' | 'diagram';
  change: (typeof CHANGES)[number];
  /** Null for one who is not yet in play. */
  founder: FounderId | null;
  /** It happens however the player settles the card's text. */
  sure: boolean;
}

/** What would follow if the Action phase ended now. It names only founders now in play. */
export interface Forecast {
  suspicion: FounderId[];
  /** The elders, of either side, who would die in the next Move phase. */
  ageing: FounderId[];
  /** Whom the next event's text would take from Rift, in at least one way of settling it. */
  event: FounderId[];
  /** Whom the next diagram would discard, after at least one way of settling that text. */
  diagram: FounderId[];
  fates: Fate[];
  /** The next text is free text, so only the player can tell what it and the diagram would do. */
  byHand: boolean;
  /** Set if the game would end before the next event. */
  ending: Ending | null;
}

/** The game as the player sees it: under the top of the stack lie blanks, numbered on from the deck's founders. */
function asSeen(state: State): State {
  const { deck, stack } = state;
  return {
    ...state,
    deck: { ...deck, founders: [...deck.founders, ...stack.map(() => BLANK)] },
    stack: stack.map((founder, depth) => (depth === 0 ? founder : deck.founders.length + depth)),
  };
}

function fateIn({ event, state }: Beat, present: readonly FounderId[]): Fate | undefined {
  const change = CHANGES.find((type) => type === event.type);
  if (!change || !('founder' in event) || event.rule === 'suspicion') return undefined;
  const founder = present.includes(event.founder) ? event.founder : null;
  return { cause: state.step === 'event-diagram' ? 'diagram' : 'event', change, founder, sure: true };
}

function costsRift(event: GameEvent): boolean {
  return event.type === 'flipped' ? !event.rift : event.type === 'discarded' && event.rift;
}

/** Undefined outside the Action phase, or while card text is waiting. */
export function forecast(state: State): Forecast | undefined {
  const ended = apply(asSeen(state), { type: 'end' });
  if (!ended.ok) return undefined;
  const ahead: Forecast = { suspicion: [], ageing: [], event: [], diagram: [], fates: [], byHand: false, ending: null };
  const note = (list: FounderId[], founder: FounderId): unknown => list.includes(founder) || list.push(founder);
  /** The fates met in each way of settling the text. */
  const ways: Fate[][] = [];

  function follow({ state: reached, beats }: Outcome, present: FounderId[], earlier: Fate[]): void {
    const fates = [...earlier];
    let staying = present;
    for (const beat of beats) {
      const { event, state: then } = beat;
      if (event.type === 'game-ended') ahead.ending = event.ending;
      if (event.type === 'aged') for (const { founder } of then.dead) note(ahead.ageing, founder);
      if (event.type === 'discarded' && event.rule === 'suspicion') note(ahead.suspicion, event.founder);
      const fate = fateIn(beat, staying);
      if (fate) fates.push(fate);
      if (fate && fate.founder !== null && costsRift(event)) note(ahead[fate.cause], fate.founder);
      staying = staying.filter((founder) => seatOf(then.grid, founder));
    }
    const moves = reached.step === 'free-sway' || reached.step === 'actions' ? [] : legalMoves(reached);
    if (moves.length === 0) ways.push(fates);
    ahead.byHand ||= moves.some(({ type }) => type === 'by-hand');
    for (const move of moves) {
      if ((move.type !== 'choose' && move.type !== 'continue') || ways.length > MAX_BRANCHES) continue;
      const next = apply(reached, move);
      if (next.ok) follow(next, staying, fates);
    }
  }

  follow(ended, inPlay(state.grid), []);
  const keyOf = ({ cause, change, founder }: Fate): string => `${cause} ${change} ${founder}`;
  const isCertain = !ahead.byHand && ways.length <= MAX_BRANCHES;
  for (const [key, fate] of new Map(ways.flat().map((each) => [keyOf(each), each])))
    ahead.fates.push({ ...fate, sure: isCertain && ways.every((way) => way.some((each) => keyOf(each) === key)) });
  return ahead;
}

export interface Preview extends Outcome {
  /** What would follow that; unknown if the move brings a hidden card into play. */
  ahead: Forecast | undefined;
}

/** Where a move would lead, with a blank for each card that it would uncover. Undefined if it is not allowed. */
export function preview(state: State, move: Move): Preview | undefined {
  const made = apply(asSeen(state), move);
  if (!made.ok) return undefined;
  const isKnown = inPlay(made.state.grid).every((founder) => founder < state.deck.founders.length);
  return { state: made.state, beats: made.beats, ahead: isKnown ? forecast(made.state) : undefined };
}

/** The last round whose Action phase can still turn the ship from Mariposa. */
export function lastRoundToTurn(state: State): number {
  return lastRound(state) - (state.deck.readings.lastRoundAtMariposa ? 0 : 1);
}

/** Whether these events uncovered a card of the stack. */
export function revealsCard(before: State, beats: readonly Beat[]): boolean {
  const hidden = before.stack.slice(1);
  return beats.some(({ state }) => hidden.some((founder) => founder === state.stack[0]));
}
