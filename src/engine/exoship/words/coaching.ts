// What the coach says in a first game, and when. A saved game lists the topics told, so a topic's name never changes.
import { ACTIONS_PER_ROUND, FULL_CREW, POINTS_TO_WIN, type RuleId } from '../rules/constants.ts';
import type { Beat, GameEvent, Outcome } from '../rules/events.ts';
import { forecast, lastRoundToTurn, type Forecast } from '../rules/forecast.ts';
import { captainOf, seatOf } from '../rules/grid.ts';
import { promptOf } from '../rules/moves.ts';
import type { State } from '../rules/state.ts';
import type { ShipLine } from './narrate.ts';

export interface Tip extends ShipLine {
  topic: string;
}

type Entry<When> = [rule: RuleId, text: string, when: When];

const is =
  (type: GameEvent['type'], rule?: RuleId) =>
  (event: GameEvent): boolean =>
    event.type === type && (!rule || event.rule === rule);

/** Said while a round's end is played out, under the sentence for the event. */
const ON_THE_WAY: Record<string, Entry<(event: GameEvent) => boolean>> = {
  suspicion: ['suspicion', 'That is Suspicion. Next time, sway the watcher first.', is('discarded', 'suspicion')],
  shield: ['abilities', 'An ability marked Always costs no action.', is('shielded')],
  advance: ['advance', 'The Move phase: your ship, La Oruga, goes on.', is('advanced')],
  ageing: ['births', 'Every column moves left, so the captain changes.', is('aged')],
  birth: ['births', 'Each dead elder leaves a newborn on the same side.', is('born')],
  refill: ['refill', `With fewer than ${FULL_CREW} founders, the Directorate fills the gaps.`, is('refilled')],
  event: ['event-text', 'The Event phase: first the text, then the diagram.', is('card-read')],
  'diagram-miss': ['event-diagram', 'A diagram takes only a Rift founder.', is('diagram-missed')],
  'diagram-hit': ['event-diagram', 'Next time, keep Rift out of that top place.', is('discarded', 'event-diagram')],
};

interface Moment {
  state: State;
  happened: (type: GameEvent['type'], rule?: RuleId) => boolean;
  ahead: Forecast | undefined;
}

const canTurn = ({ state }: Moment): boolean =>
  promptOf(state) === 'actions' && state.actionsLeft > 0 && state.destination === 'mariposa';

/** Said once the table is at rest, the most pressing first. */
const AT_REST: Record<string, Entry<(moment: Moment) => unknown>> = {
  'free-sway': [
    'free-sway',
    'Nobody is Rift, so you get one free sway of a bottom card. Tap one to preview it, and again to sway it.',
    ({ state }) => promptOf(state) === 'free-sway',
  ],
  choice: [
    'event-text',
    'This event leaves the choice to you. Tap a marked founder to preview it, and again to choose.',
    ({ state }) => promptOf(state) === 'choice' && state.pending?.source === null,
  ],
  target: [
    'action-ability',
    'This ability needs a target. Tap a marked founder to choose.',
    ({ state }) => promptOf(state) === 'choice' && state.pending?.source !== null,
  ],
  winning: ['win', 'You have the points and the course. Press End round to win!', ({ ahead }) => ahead?.ending?.won],
  'last-chance': [
    'lose-mariposa',
    'This is your last round to change course. It takes a Rift captain and an action. Undo, if you need a new plan.',
    ({ state, ahead }) => ahead && state.destination === 'mariposa' && state.round === lastRoundToTurn(state),
  ],
  course: [
    'win',
    `You are bound for Axios! Now build up to ${POINTS_TO_WIN} points, and still have them when a round ends.`,
    ({ state, happened }) => happened('course-changed') && state.destination === 'axios',
  ],
  replace: [
    'action-replace',
    'The newcomer keeps the place and the side, but brings a new arrow and ability.',
    ({ happened }) => happened('replaced', 'action-replace'),
  ],
  ability: [
    'action-ability',
    'An ability is never used up. While that founder is Rift, it is yours for an action.',
    ({ state, happened }) => happened('ability-used') && !state.pending,
  ],
  actions: [
    'two-actions',
    `Now take ${ACTIONS_PER_ROUND} actions. Tap your founder to preview a sway, then the target to make it. Undo takes back any move.`,
    ({ happened }) => happened('actions-begun'),
  ],
  watched: [
    'suspicion',
    'One of yours is tagged Watched, and will be discarded when the round ends. Sway the watcher if you can.',
    ({ ahead }) => ahead?.suspicion.length,
  ],
  captain: [
    'action-change-course',
    'The captain is yours! Tap them and press Change course. You must do it once before Mariposa.',
    (moment) => canTurn(moment) && captainOf(moment.state.grid)?.rift,
  ],
  'will-die': [
    'births',
    'Your elder is tagged Will die. Never mind: a Rift elder who dies of age leaves you a Rift newborn.',
    ({ state, ahead }) => ahead?.ageing.some((founder) => seatOf(state.grid, founder)?.card.rift),
  ],
  danger: [
    'event-text',
    'A tag saying Event risk or Diagram means that the next event may take that founder. Tap its timeline card to read it.',
    ({ ahead }) => ahead && ahead.event.length + ahead.diagram.length,
  ],
  spent: [
    'two-actions',
    'Your actions are spent. After this tip, “If you end now” shows what comes next. Read it, then press End round.',
    ({ state, ahead }) => ahead && state.actionsLeft === 0,
  ],
  plan: [
    'captain',
    'Plan ahead: whoever tops the middle column is next round’s captain. If you are stuck, press Hint.',
    (moment) => canTurn(moment) && moment.state.round > 1,
  ],
};

function firstUntold<When>(
  entries: Record<string, Entry<When>>,
  told: readonly string[],
  isDue: (when: When) => unknown,
): Tip | undefined {
  const found = Object.entries(entries).find(([topic, [, , when]]) => !told.includes(topic) && isDue(when));
  return found && { topic: found[0], rule: found[1][0], text: found[1][1] };
}

/** The tip for one of an outcome's beats, if it is the first of its kind. */
export function tipOnTheWay({ beats }: Outcome, beat: Beat, told: readonly string[]): Tip | undefined {
  return firstUntold(ON_THE_WAY, told, (when) => beats.find(({ event }) => when(event)) === beat);
}

export function tipAtRest({ state, beats }: Outcome, told: readonly string[]): Tip | undefined {
  if (state.ending) return undefined;
  const happened: Moment['happened'] = (type, rule) => beats.some(({ event }) => is(type, rule)(event));
  const moment = { state, happened, ahead: forecast(state) };
  return firstUntold(AT_REST, told, (when) => when(moment));
}
