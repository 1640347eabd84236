import * as v from 'valibot';
import { filledText, headerEntries } from '../../engine/common/example.ts';
import { AUTHORITY_IDS } from './authority.ts';

export const NOTE_LABELS = {
  why: 'Why it matters',
  mistake: 'Usual mistake',
  related: 'Related',
  reading: 'Our reading',
  'stand-in': 'Stand-in',
} as const;
export type NoteKind = keyof typeof NOTE_LABELS;

export const ID = /^[a-z0-9]+(-[a-z0-9]+)*$/;
const id = v.pipe(v.string(), v.regex(ID, 'an id is lower-case words joined by hyphens'));
const ruleIds = v.pipe(v.array(id), v.minLength(1), v.maxLength(3));
const phrases = v.optional(v.array(filledText), []);
// A ruling gets that badge from its `superseded` field, which says when and by what.
const authority = v.picklist(AUTHORITY_IDS.filter((each) => each !== 'superseded'));
const isoDate = v.pipe(v.string(), v.isoDate());
const day = v.message(isoDate, 'write it as 2027-01-31');
const url = v.optional(v.message(v.pipe(v.string(), v.regex(/^https?:\/\/\S+$/)), 'write a whole https:// address'));
/** A list, or in a tag's attribute its items with commas or spaces between them. */
const keys = v.optional(
  v.union([
    v.array(filledText),
    v.pipe(
      filledText,
      v.transform((text) => text.split(/[\s,]+/)),
    ),
  ]),
  [],
);
const sourced = { cite: keys, source: v.optional(filledText) };

const colour = v.message(v.pipe(v.string(), v.hexColor()), "write a colour in quotes, as in '#08666e'");
const link = v.optional(v.strictObject({ title: filledText, path: filledText }));

/** content/<game>/game.yaml: see docs/reference/adding-a-game.md. */
export const descriptorSchema = v.strictObject({
  name: v.exactOptional(filledText),
  summary: v.optional(filledText),
  order: v.optional(v.number(), 100),
  accent: v.optional(v.strictObject({ light: colour, dark: colour }), { light: '#3b4590', dark: '#a9b4fa' }),
  questions: phrases,
  tabs: v.optional(v.record(filledText, id), {}),
  action: link,
  standIns: v.optional(filledText),
  learn: v.optional(
    v.strictObject({
      title: filledText,
      summary: filledText,
      intro: v.optional(filledText),
      after: link,
      finale: v.optional(v.strictObject({ id, title: filledText, summary: filledText, path: filledText })),
    }),
    { title: 'Learn', summary: 'Practise the rules.' },
  ),
});

export const pageSchema = v.strictObject({ title: filledText, summary: filledText });
export const ruleSchema = v.strictObject({ id, title: filledText, authority, ...sourced });
export const revisionSchema = v.strictObject({
  date: day,
  now: filledText,
  before: filledText,
  also: keys,
  ...sourced,
});
export const noteSchema = v.strictObject({ kind: v.picklist(Object.keys(NOTE_LABELS)) });
export const placementSchema = v.strictObject({ id });
export const headerSchema = v.object(headerEntries);

export const rulingSchema = v.strictObject({
  question: filledText,
  answer: filledText,
  topic: filledText,
  authority,
  ...sourced,
  date: v.message(v.union([isoDate, v.literal('undated')]), 'write it as 2027-01-31, or undated'),
  rules: ruleIds,
  revisions: v.optional(v.array(revisionSchema), []),
  superseded: v.optional(v.strictObject({ date: day, by: id, ...sourced })),
  otherReading: v.optional(filledText),
  example: v.optional(id),
  /** The cards that it concerns, by name. */
  cards: phrases,
  asks: phrases,
});

/** content/<game>/sources.yaml: see docs/reference/authoring.md. */
export const sourcesSchema = v.record(
  v.string(),
  v.strictObject({
    name: filledText,
    title: v.optional(filledText),
    date: v.optional(day),
    url,
    about: v.optional(filledText),
    entries: v.optional(
      v.record(id, v.strictObject({ title: filledText, page: v.optional(v.union([v.number(), filledText])), url })),
      {},
    ),
  }),
);

export const glossarySchema = v.array(
  v.strictObject({ id, term: filledText, definition: filledText, rules: ruleIds, aliases: phrases }),
);
