// The one format of a saved game and of a game's link. docs/reference/formats.md describes it.
import * as v from 'valibot';
import { failure, success, type Result } from '../../../engine/common/result.ts';
import { parseWith } from '../../../engine/common/schema.ts';
import { recordEntries } from '../../../engine/exoship/formats/record-schema.ts';

export const MAX_SEED_LENGTH = 60;
const MAX_TITLE_LENGTH = 200;

const savedGameSchema = v.object({
  version: v.literal(1, 'it is not known here, so this may come from a newer release'),
  ...recordEntries,
  /** Moves that were undone, the next one to redo first. */
  undone: v.optional(recordEntries.moves, []),
  seed: v.optional(v.pipe(v.string(), v.maxLength(MAX_SEED_LENGTH))),
  title: v.optional(v.pipe(v.string(), v.maxLength(MAX_TITLE_LENGTH))),
  hinted: v.optional(v.boolean(), false),
  /** Play went back past a revealed card. */
  peeked: v.optional(v.boolean(), false),
  /** The solver has spoken about this deal, so any further move counts as hinted. */
  advised: v.optional(v.boolean(), false),
  /** It was opened from a link, and not dealt here. */
  linked: v.optional(v.boolean()),
  /** Its deal had been played before, in another game. */
  retry: v.optional(v.boolean()),
  /** Set once play goes back from an ending: how the game first ended. */
  firstEnding: v.optional(v.object({ won: v.boolean(), score: v.number() })),
  /** Only a coached game has it: the topics that the coach has explained. */
  coached: v.optional(v.array(v.string())),
});

export type SavedGame = v.InferOutput<typeof savedGameSchema>;

const allButDeck = v.omit(savedGameSchema, ['deck']);
/** The last deck to pass. Most saves hold the same one, and checking it is half the cost of opening each. */
let checked: { text: string | undefined; deck: SavedGame['deck'] } | undefined;

/** Undefined for data nested too deeply to be written out, which the schema then refuses. */
function textOf(data: unknown): string | undefined {
  try {
    return JSON.stringify(data);
  } catch {
    return undefined;
  }
}

/** Checks the shape alone; `openGame` also checks that the moves can be played. */
export function parseSavedGame(data: unknown): Result<SavedGame> {
  if (typeof data !== 'object' || data === null || Array.isArray(data)) return failure('it does not hold a game');
  const text = 'deck' in data ? textOf(data.deck) : undefined;
  if (text && checked?.text === text) {
    const rest = parseWith(allButDeck, data);
    return rest.ok ? success({ ...rest.value, deck: checked.deck }) : rest;
  }
  const parsed = parseWith(savedGameSchema, data);
  if (parsed.ok) checked = { text, deck: parsed.value.deck };
  return parsed;
}
