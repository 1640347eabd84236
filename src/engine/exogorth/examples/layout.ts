import * as v from 'valibot';
import { filledText } from '../../common/example.ts';
import { within } from '../../common/result.ts';
import { SUPPORT_IDS } from '../rules/abilities.ts';
import { couldHelp, freshSupporter } from '../rules/card-effects.ts';
import { DEFENSE_STATES, DEFENSE_TYPES, tokenText } from '../rules/defender.ts';
import { moveSquadron } from '../rules/move.ts';
import { tell } from '../words/narrate.ts';
import { findPreset, freshSquadron } from '../rules/presets.ts';
import { EDITIONS, PLAYERS, type Edition } from '../rules/constants.ts';
import { withThing, type Piece, type Squadron, type Table } from '../rules/table.ts';
import { AREAS, TOKEN_IDS } from '../rules/tokens.ts';
import { positioned, positionEntries } from './position.ts';

/** YAML reads an unquoted 1.5 as a number. */
export const editionSchema = v.pipe(v.union([v.string(), v.number()]), v.transform(String), v.picklist(EDITIONS));

const TOKENS_BY_TEXT = new Map(
  DEFENSE_TYPES.flatMap((type) => DEFENSE_STATES.map((state) => [tokenText({ type, state }), { type, state }])),
);
export const tokenSchema = v.picklist([...TOKENS_BY_TEXT.keys()]);

const entrySchema = v.strictObject({
  is: filledText,
  name: v.optional(filledText),
  ...positionEntries,
  owner: v.optional(v.picklist(PLAYERS)),
  hull: v.optional(v.pipe(v.number(), v.integer(), v.minValue(1))),
  tokens: v.optional(v.array(tokenSchema)),
  activated: v.optional(v.boolean()),
  support: v.optional(v.array(v.picklist(SUPPORT_IDS))),
});
type Entry = v.InferOutput<typeof entrySchema>;

/** Pieces and squadrons by id, in order: each may be positioned by those before it. */
export const layoutSchema = v.record(
  v.string(),
  v.pipe(
    v.unknown(),
    v.transform((entry) => (typeof entry === 'string' ? { is: entry } : entry)),
    entrySchema,
  ),
);
export type Layout = v.InferOutput<typeof layoutSchema>;

const CENTRE = { x: AREAS.small.width / 2, y: AREAS.small.height / 2 };

export function newPiece(id: string, { is, name }: Pick<Entry, 'is' | 'name'>): Piece | undefined {
  const token = TOKEN_IDS.find((each) => each === is);
  return token && { id, token, ...CENTRE, angle: 0, ...(name && { name }) };
}

function newSquadron(id: string, { is, name, owner = 'first', hull, tokens, activated, support }: Entry): Squadron {
  const preset = findPreset(is);
  if (!preset) throw new Error(`"${is}" is neither a squadron's name nor one of ${TOKEN_IDS.join(', ')}`);
  const card = freshSquadron(preset);
  const useless = support?.find((ability) => !couldHelp(ability, card));
  if (useless) throw new Error(`${useless} cannot support ${card.name}`);
  return {
    id,
    ...CENTRE,
    ...card,
    name: name ?? card.name,
    owner,
    hull: hull ?? card.hull,
    maxHull: Math.max(hull ?? 0, card.hull),
    defense: tokens?.flatMap((text) => TOKENS_BY_TEXT.get(text) ?? []) ?? card.defense,
    ...(activated && { activated }),
    ...(support && { support: support.map(freshSupporter) }),
  };
}

export function buildTable(layout: Layout, edition: Edition = '1.5'): Table {
  let table: Table = { edition, area: AREAS.small, pieces: [], squadrons: [] };
  for (const [id, entry] of Object.entries(layout)) {
    table = within(`table.${id}`, () =>
      withThing(table, positioned(table, newPiece(id, entry) ?? newSquadron(id, entry), entry)),
    );
  }
  for (const squadron of table.squadrons) {
    const standing = moveSquadron(table, squadron.id, squadron);
    if (!standing.ok) throw new Error(`table.${squadron.id}: ${tell(table, standing.refusal).text}`);
  }
  return table;
}
