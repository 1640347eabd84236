import * as v from 'valibot';
import { failure, type Result } from '../../common/result.ts';
import { parseWith } from '../../common/schema.ts';
import { cardCount, deckFault, placeIn } from './deck-faults.ts';
import {
  DANGERS,
  DIRECTIONS,
  GENERATIONS,
  MOVE_DESTINATIONS,
  READINGS,
  SIDES,
  TARGETS,
  VERBS,
  type Deck,
} from '../rules/deck.ts';

export const MAX_CARDS = 200;
export const DECK_LIMITS = {
  name: 40,
  flavour: 200,
  text: 400,
  effects: 4,
  column: 12,
  ranks: 12,
  points: 20,
} as const;

const TOO_MANY_CARDS = `a deck can have at most ${MAX_CARDS} cards`;
const NOT_A_GROUP = 'must be a group of named fields';
const NOT_A_LIST = 'must be a list';

type Schema<Output> = v.GenericSchema<unknown, Output>;

/** One line: stray white space and control characters would let two names look alike. */
function words(limit: number): Schema<string> {
  const tidy = (text: string): string =>
    text
      .normalize()
      .replace(/[\s\p{Cc}]+/gu, ' ')
      .trim();
  return v.pipe(
    v.string('must be text'),
    v.transform(tidy),
    v.string(),
    v.maxLength(limit, `must be at most ${limit} characters long`),
  );
}

/** Forgives letter case and stray spaces, and takes "up right" for "up-right". */
function keyword<const Word extends string>(options: readonly Word[]): Schema<Word> {
  const message = `must be one of ${options.join(', ')}`;
  const tidy = (word: string): string =>
    word
      .trim()
      .toLowerCase()
      .replace(/[\s_-]+/g, '-');
  return v.pipe(v.string(message), v.transform(tidy), v.picklist(options, message));
}

/** Takes "2" for 2. */
const digits = v.transform((value: unknown) =>
  typeof value === 'string' && /^\s*\d+\s*$/.test(value) ? Number(value) : value,
);

function whole(most: number): Schema<number> {
  const message = `must be a whole number from 0 to ${most}`;
  return v.pipe(
    v.unknown(),
    digits,
    v.number(message),
    v.integer(message),
    v.minValue(0, message),
    v.maxValue(most, message),
  );
}

const name = v.pipe(words(DECK_LIMITS.name), v.minLength(1, 'must not be empty'));
const flavour = v.optional(words(DECK_LIMITS.flavour), '');
const flag = v.boolean('must be true or false');

const effect = v.strictObject(
  {
    do: keyword(VERBS),
    who: v.optional(keyword(TARGETS)),
    side: v.optional(keyword(SIDES)),
    generation: v.optional(keyword(GENERATIONS)),
    all: v.optional(flag),
    may: v.optional(flag),
    to: v.optional(keyword(MOVE_DESTINATIONS)),
    from: v.optional(keyword(DANGERS)),
    text: v.optional(words(DECK_LIMITS.text)),
  },
  NOT_A_GROUP,
);

const effects = v.optional(
  v.pipe(
    v.array(effect, NOT_A_LIST),
    v.maxLength(DECK_LIMITS.effects, `a card can have at most ${DECK_LIMITS.effects} effects`),
  ),
  [],
);

const founder = v.strictObject(
  {
    name,
    flavour,
    arrows: v.strictObject({ directorate: keyword(DIRECTIONS), rift: keyword(DIRECTIONS) }, NOT_A_GROUP),
    ability: v.strictObject(
      { name: v.optional(words(DECK_LIMITS.name), ''), alwaysOn: v.optional(flag, false), effects },
      NOT_A_GROUP,
    ),
  },
  NOT_A_GROUP,
);

const stop = v.strictObject(
  { name, flavour, effects, diagram: v.optional(v.nullable(keyword(GENERATIONS)), null) },
  NOT_A_GROUP,
);
const column = whole(DECK_LIMITS.column);

/** The fields alone: the source of the published JSON Schema. */
export const deckShape = v.strictObject(
  {
    $schema: v.optional(v.string('must be text')),
    version: v.pipe(v.unknown(), digits, v.literal(1, 'must be 1; this deck may come from a newer release')),
    name,
    founders: v.pipe(
      v.array(founder, NOT_A_LIST),
      v.minLength(1, 'a deck needs at least one founder'),
      v.maxLength(MAX_CARDS, TOO_MANY_CARDS),
    ),
    events: v.pipe(
      v.array(v.strictTuple([stop, stop], 'must be a list of two faces'), NOT_A_LIST),
      v.maxLength(MAX_CARDS, TOO_MANY_CARDS),
    ),
    eventsDealt: v.optional(
      v.pipe(
        v.unknown(),
        v.transform((count) => count ?? undefined),
        v.optional(whole(MAX_CARDS)),
      ),
    ),
    planets: v.strictObject({ earth: stop, mars: stop, mariposa: stop, axios: stop }, NOT_A_GROUP),
    opening: v.strictTuple([column, column, column], 'must be a list of three numbers'),
    points: v.pipe(
      v.array(whole(DECK_LIMITS.points), NOT_A_LIST),
      v.minLength(1, 'needs a figure for the top row'),
      v.maxLength(DECK_LIMITS.ranks, `can list at most ${DECK_LIMITS.ranks} rows`),
    ),
    readings: v.optional(
      v.strictObject(
        {
          suspicionReach: v.optional(keyword(READINGS.suspicionReach), 'one-cell'),
          suspicionRepeats: v.optional(flag, false),
          lastRoundAtMariposa: v.optional(flag, false),
        },
        NOT_A_GROUP,
      ),
      {},
    ),
  },
  'A deck must be a group of named fields.',
);

export const deckSchema: Schema<Deck> = v.pipe(
  deckShape,
  v.rawCheck(({ dataset, addIssue }) => {
    if (!dataset.typed) return;
    const fault = deckFault(dataset.value);
    if (cardCount(dataset.value) > MAX_CARDS) addIssue({ message: TOO_MANY_CARDS });
    else if (fault) addIssue({ message: `${placeIn(dataset.value, fault.path)}: ${fault.message}` });
  }),
  v.transform((deck) => {
    // It only tells a JSON editor where the schema is.
    delete deck.$schema;
    return deck;
  }),
);

/** A fault names the card and the field. */
export function parseDeck(data: unknown): Result<Deck> {
  // Counted first, so that a huge list is refused without being read.
  const lists = v.safeParse(v.object({ founders: v.instance(Array), events: v.instance(Array) }), data);
  if (lists.success && cardCount(lists.output) > MAX_CARDS)
    return failure(`This deck has ${cardCount(lists.output)} cards, but ${TOO_MANY_CARDS}.`);
  return parseWith(deckSchema, data, (path) => placeIn(data, path));
}
