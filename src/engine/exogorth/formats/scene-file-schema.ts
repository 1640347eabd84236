import * as v from 'valibot';
import { SUPPORT_IDS } from '../rules/abilities.ts';
import { findPreset, PRESETS } from '../rules/presets.ts';
import { DEFENSE_STATES, DEFENSE_TYPES, MAX_DEFENSE_TOKENS, MAX_HULL, MAX_SHIELDS } from '../rules/defender.ts';
import { EDITIONS, PLAYERS } from '../rules/constants.ts';
import { TOKEN_IDS } from '../rules/tokens.ts';

export const SCENE_VERSION = 1;
export const MAX_PIECES = 500;
export const MAX_NAME_LENGTH = 60;
const MAX_SIDE = 2000;

/** Reads a number as people type it: "12.5", " 12,5 ". "1,200" could be either of two, so it is not read. */
export function readNumber(text: string): number | undefined {
  const tidy = text.trim().replace('−', '-');
  if (!/^[+-]?(\d+[.,]?\d*|[.,]\d+)$/.test(tidy) || /^[+-]?[1-9]\d{0,2},\d{3}$/.test(tidy)) return undefined;
  return Number(tidy.replace(',', '.'));
}

/** Forgives the way that a value was typed, then checks it. The published JSON Schema describes only the check. */
function tidied<Schema extends v.GenericSchema>(
  tidy: (text: string) => unknown,
  schema: Schema,
): v.GenericSchema<unknown, v.InferOutput<Schema>> {
  function read(value: unknown): unknown {
    if (typeof value === 'string') return tidy(value.trim()) ?? value;
    // A name such as 7, or the edition 1.5, may have lost its quotation marks.
    return typeof value === 'number' ? (tidy(String(value)) ?? value) : value;
  }
  return v.pipe(v.unknown(), v.transform(read), schema);
}

const must = (what: string) => (issue: v.BaseIssue<unknown>) => `must be ${what}, not ${issue.received}`;

function number(least: number, most: number, whole = false): v.GenericSchema<unknown, number> {
  const message = must(`a ${whole ? 'whole ' : ''}number from ${least} to ${most}`);
  const ranged = v.pipe(v.number(message), v.minValue(least, message), v.maxValue(most, message));
  return tidied(readNumber, whole ? v.pipe(ranged, v.integer(message)) : ranged);
}

function oneOf<const Option extends string>(options: readonly Option[]): v.GenericSchema<unknown, Option> {
  return tidied((text) => text.toLowerCase(), v.picklist(options, must(`one of ${options.join(', ')}`)));
}

function text(longest: number): v.GenericSchema<unknown, string> {
  const message = `must be text of 1 to ${longest} characters`;
  return tidied(String, v.pipe(v.string(message), v.minLength(1, message), v.maxLength(longest, message)));
}

const name = text(MAX_NAME_LENGTH);
const flag = tidied(
  (word) => (/^(true|false)$/i.test(word) ? /^t/i.test(word) : word),
  v.boolean(must('true or false')),
);
const placed = { id: name, x: number(-MAX_SIDE, MAX_SIDE), y: number(-MAX_SIDE, MAX_SIDE) };
const AN_OBJECT = must('an object');
const A_LIST = must('a list');

const piece = v.strictObject(
  { ...placed, token: oneOf(TOKEN_IDS), angle: v.optional(number(-360, 360), 0), name: v.optional(name) },
  AN_OBJECT,
);

const defenseToken = v.strictObject(
  { type: oneOf(DEFENSE_TYPES), state: v.optional(oneOf(DEFENSE_STATES), 'ready') },
  AN_OBJECT,
);

const defense = v.pipe(
  v.array(defenseToken, A_LIST),
  v.maxLength(MAX_DEFENSE_TOKENS, must(`at most ${MAX_DEFENSE_TOKENS} tokens`)),
);

const card = tidied(
  (text) => findPreset(text)?.name,
  v.picklist(
    PRESETS.map((preset) => preset.name),
    must('the name of a squadron card'),
  ),
);

const supporter = v.strictObject(
  {
    ability: oneOf(SUPPORT_IDS),
    defense: v.optional(defense),
    shields: v.optional(number(0, MAX_SHIELDS, true)),
    exhausted: v.optional(flag),
  },
  AN_OBJECT,
);

const squadron = v.strictObject(
  {
    ...placed,
    name,
    owner: oneOf(PLAYERS),
    hull: number(0, MAX_HULL, true),
    maxHull: number(1, MAX_HULL, true),
    defense: v.optional(defense, []),
    card: v.optional(card),
    support: v.optional(v.pipe(v.array(supporter, A_LIST), v.maxLength(SUPPORT_IDS.length))),
    activated: v.optional(flag),
    alwaysObstructed: v.optional(flag),
  },
  AN_OBJECT,
);

/** A squadron that is not on a table. */
export const squadronCardSchema = v.omit(squadron, ['id', 'x', 'y', 'owner']);

export const sceneFileSchema = v.strictObject(
  {
    $schema: v.optional(v.string()),
    version: tidied(readNumber, v.literal(SCENE_VERSION, must(`${SCENE_VERSION}`))),
    name: v.optional(name, 'Untitled scene'),
    note: v.optional(text(400)),
    /** The id of the squadron whose verdict is shown. */
    target: v.optional(name),
    edition: v.optional(oneOf(EDITIONS), EDITIONS[0]),
    area: v.strictObject({ width: number(100, MAX_SIDE), height: number(100, MAX_SIDE) }, AN_OBJECT),
    pieces: v.pipe(v.array(piece, A_LIST), v.maxLength(MAX_PIECES)),
    squadrons: v.pipe(v.array(squadron, A_LIST), v.maxLength(MAX_PIECES)),
  },
  AN_OBJECT,
);
