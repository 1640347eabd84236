import * as v from 'valibot';
import { filledText, headerEntries } from '../../common/example.ts';
import { ABILITY_IDS } from '../rules/abilities.ts';
import { FACES } from '../rules/dice.ts';
import { OBJECTIVES } from '../rules/events.ts';
import { GOALS } from '../rules/odds.ts';
import { DICE, OBSTRUCTED_DICE, PLAYERS, RULE_IDS } from '../rules/constants.ts';
import { editionSchema, layoutSchema, tokenSchema } from './layout.ts';
import { positionEntries } from './position.ts';

const id = v.string();
const ids = v.array(id);
const rule = v.picklist(RULE_IDS);
const face = v.picklist(FACES);
const faces = v.pipe(
  v.unknown(),
  v.transform((value) => [value].flat()),
  v.array(face),
);
const yes = v.literal(true);
const figure = v.optional(v.pipe(v.union([v.string(), v.number()]), v.transform(String)));

/** Takes a bare value as short for `{ [key]: value }`. */
function shorthand<Schema extends v.GenericSchema>(
  key: string,
  schema: Schema,
): v.GenericSchema<unknown, v.InferOutput<Schema>> {
  const expand = (value: unknown): unknown =>
    typeof value === 'object' && !Array.isArray(value) ? value : { [key]: value };
  return v.pipe(v.unknown(), v.transform(expand), schema);
}

const factsSchema = v.strictObject({
  onTable: v.optional(v.boolean()),
  touching: v.optional(ids),
  damage: v.optional(v.number()),
  hull: v.optional(v.number()),
  activated: v.optional(v.boolean()),
  tokens: v.optional(v.array(tokenSchema)),
  from: v.optional(id),
  dice: v.optional(v.union([v.number(), v.record(id, v.number())])),
  inRange: v.optional(v.boolean()),
  obstructedBy: v.optional(ids),
  exempt: v.optional(ids),
  closeCall: v.optional(v.boolean()),
  odds: v.optional(v.strictObject({ damage: figure, destroy: figure, activate: figure })),
});
export type Facts = v.InferOutput<typeof factsSchema>;

const statedSchema = v.pipe(
  v.record(
    id,
    v.pipe(
      factsSchema,
      v.check((facts) => Object.keys(facts).some((key) => key !== 'from'), 'must state a fact'),
    ),
  ),
  v.minEntries(1, 'must state a fact'),
);

/** A step's actions happen in this order. */
const actionsSchema = v.partial(
  v.strictObject({
    restart: yes,
    edition: editionSchema,
    endRound: yes,
    place: v.strictObject({
      id,
      is: v.optional(id),
      name: v.optional(filledText),
      by: v.optional(v.picklist(PLAYERS)),
      ...positionEntries,
    }),
    displace: shorthand('id', v.strictObject({ id, ...positionEntries })),
    move: v.strictObject({
      id,
      distance: v.optional(v.picklist([1, 2, 3, 4, 5])),
      ship: v.optional(id),
      reroutedBy: v.optional(v.picklist(PLAYERS)),
      ...positionEntries,
    }),
    sight: shorthand('to', v.strictObject({ from: v.optional(id), to: v.optional(v.union([id, ids]), 'all') })),
    crossfire: v.strictTuple([id, id]),
    odds: shorthand(
      'of',
      v.strictObject({
        of: id,
        dice: v.optional(v.array(v.picklist([OBSTRUCTED_DICE, DICE]))),
        goal: v.optional(v.picklist(GOALS), 'damage'),
        neverDiscard: v.optional(v.boolean()),
      }),
    ),
    choose: id,
    attack: id,
    roll: v.union([v.literal('seeded'), v.array(face)]),
    lock: v.union([v.literal('best'), v.array(tokenSchema)]),
    spend: v.union([tokenSchema, v.array(tokenSchema)]),
    use: shorthand(
      'ability',
      v.strictObject({
        ability: v.picklist(ABILITY_IDS),
        token: v.optional(tokenSchema),
        shields: v.optional(v.number()),
        to: v.optional(id),
      }),
    ),
    reroll: shorthand('to', v.strictObject({ from: v.optional(faces), to: faces })),
    resolve: yes,
    remove: v.picklist(OBJECTIVES),
  }),
);
export type Actions = Required<v.InferOutput<typeof actionsSchema>>;
export const ACTION_ORDER = Object.keys(actionsSchema.entries) as (keyof Actions)[];

export const stepSchema = v.strictObject({
  title: filledText,
  remark: filledText,
  rule: v.optional(rule),
  variant: v.optional(filledText),
  ...actionsSchema.entries,
  refused: v.optional(rule),
  expect: v.optional(statedSchema),
});
export type Step = v.InferOutput<typeof stepSchema>;

/** The fields that every example and puzzle starts with, held to this game's rule ids. */
export const exogorthHeader = { ...headerEntries, rules: v.pipe(v.array(rule), v.minLength(1)) };

export const exampleSchema = v.strictObject({
  ...exogorthHeader,
  intro: filledText,
  edition: v.optional(editionSchema),
  seed: v.optional(v.string(), 'example'),
  table: layoutSchema,
  steps: v.pipe(v.array(stepSchema), v.minLength(1)),
  outcome: statedSchema,
});
export type Example = v.InferOutput<typeof exampleSchema>;
