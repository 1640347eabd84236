// Positions and moves as authors write them: see docs/reference/exoship-examples.md. Faults here are thrown, to stop the build.
import * as v from 'valibot';
import { filledText } from '../../common/example.ts';
import { orThrow } from '../../common/result.ts';
import { deal } from '../rules/deal.ts';
import { eventsDealt, GENERATIONS, READINGS, type Deck } from '../rules/deck.ts';
import { inPlay } from '../rules/grid.ts';
import { ACTIONS_PER_ROUND } from '../rules/constants.ts';
import { checkSetup } from '../formats/check-setup.ts';
import {
  DESTINATIONS,
  nameOf,
  ORIGINS,
  STEPS,
  type Card,
  type DealtEvent,
  type FounderId,
  type Move,
  type Setup,
  type State,
} from '../rules/state.ts';

const RIFT_MARK = '*';
export const nameList = v.optional(v.array(filledText));

export const positionEntries = {
  seed: v.optional(filledText),
  elder: nameList,
  'mid-life': nameList,
  young: nameList,
  stack: nameList,
  timeline: nameList,
  round: v.optional(v.number()),
  step: v.optional(v.picklist(STEPS)),
  actions: v.optional(v.number()),
  origin: v.optional(v.picklist(ORIGINS)),
  destination: v.optional(v.picklist(DESTINATIONS)),
  cruise: v.optional(v.boolean()),
};
export const positionSchema = v.strictObject(positionEntries);
export type WrittenPosition = v.InferOutput<typeof positionSchema>;

export const readingsSchema = v.strictObject({
  suspicionReach: v.exactOptional(v.picklist(READINGS.suspicionReach)),
  suspicionRepeats: v.exactOptional(v.boolean()),
  lastRoundAtMariposa: v.exactOptional(v.boolean()),
});

export function readFounder(deck: Deck, name: string): FounderId {
  const founder = deck.founders.findIndex((each) => each.name.toLowerCase() === name.toLowerCase());
  if (founder < 0) throw new Error(`no founder is called "${name}"`);
  return founder;
}

function readCard(deck: Deck, written: string): Card {
  const rift = written.endsWith(RIFT_MARK);
  return { founder: readFounder(deck, rift ? written.slice(0, -1) : written), rift };
}

export function writeCard(state: State, { founder, rift }: Card): string {
  return nameOf(state, founder) + (rift ? RIFT_MARK : '');
}

function readEvent(deck: Deck, name: string): DealtEvent {
  const card = deck.events.findIndex((faces) => faces.some((face) => face.name === name));
  if (card < 0) throw new Error(`no event is called "${name}"`);
  return { card, face: deck.events[card]?.[0].name === name ? 0 : 1 };
}

/** Cards that are not named follow in deck order: founders in the stack, and events on their first faces. */
export function setupFrom(deck: Deck, written: WrittenPosition): Setup {
  const { seed, origin = 'earth', cruise = false, ...layout } = written;
  if (seed) {
    const stray = Object.keys(layout).find((field) => field in positionEntries);
    if (stray) throw new Error(`a position dealt from a seed cannot also give "${stray}"`);
    return deal(deck, seed, { hard: cruise, mars: origin === 'mars' });
  }
  const { round = 2, step = 'actions', actions = ACTIONS_PER_ROUND, destination = 'mariposa' } = layout;
  const grid = GENERATIONS.map((generation) => (layout[generation] ?? []).map((name) => readCard(deck, name)));
  const stackTop = (layout.stack ?? []).map((name) => readFounder(deck, name));
  const named = [...inPlay(grid), ...stackTop];
  const events = (layout.timeline ?? []).map((name) => readEvent(deck, name));
  const spare = [...deck.events.keys()].filter((card) => !events.some((event) => event.card === card));
  const filling = spare.slice(0, Math.max(0, eventsDealt(deck) - events.length));
  return {
    grid,
    stack: [...stackTop, ...[...deck.founders.keys()].filter((founder) => !named.includes(founder))],
    timeline: [...events, ...filling.map((card): DealtEvent => ({ card, face: 0 }))],
    origin,
    destination,
    cruise,
    round,
    step,
    actionsLeft: actions,
  };
}

export function readPosition(deck: Deck, written: WrittenPosition): State {
  return orThrow(checkSetup(deck, setupFrom(deck, written)));
}

export function readMove({ deck }: Pick<State, 'deck'>, written: string): Move {
  const who = (name = ''): FounderId => readFounder(deck, name);
  if (written === 'end' || written === 'continue') return { type: written };
  if (written === 'change course') return { type: 'change-course' };
  const sway = /^(.+) sways (.+)$/.exec(written);
  if (sway) return { type: 'sway', founder: who(sway[1]), target: who(sway[2]) };
  const [, verb, name, generation] =
    /^(free sway|use|replace|choose) (.+?)(?: to (elder|mid-life|young))?$/.exec(written) ?? [];
  if (verb === 'choose' && generation)
    return { type: verb, founder: who(name), to: GENERATIONS.findIndex((each) => each === generation) };
  if (!verb || generation) throw new Error(`"${written}" is not a move`);
  if (verb === 'choose' || verb === 'replace') return { type: verb, founder: who(name) };
  return { type: verb === 'use' ? 'ability' : 'free-sway', founder: who(name) };
}
