import * as fc from 'fast-check';
import { parse } from 'yaml';
import { orThrow } from '../../../src/engine/common/result.ts';
import { parseWith } from '../../../src/engine/common/schema.ts';
import { DEFENSE_TYPES } from '../../../src/engine/exogorth/rules/defender.ts';
import { buildTable, layoutSchema } from '../../../src/engine/exogorth/examples/layout.ts';
import { positioned } from '../../../src/engine/exogorth/examples/position.ts';
import { GOALS } from '../../../src/engine/exogorth/rules/odds.ts';
import { EDITIONS, PLAYERS } from '../../../src/engine/exogorth/rules/constants.ts';
import { AREAS, TOKEN_IDS } from '../../../src/engine/exogorth/rules/tokens.ts';

export const SEEDED = { seed: 20270102, numRuns: 150, endOnFailure: true };

/** A table in the examples' notation, on one line. */
export const layout = (text: string, edition?) =>
  buildTable(orThrow(parseWith(layoutSchema, parse(`{${text}}`))), edition);

export const at = (table, item, position: string) => positioned(table, item, parse(`{${position}}`));

export function stateOf(outcome) {
  if (!outcome.ok) throw new Error(`Refused: ${JSON.stringify(outcome.refusal)}`);
  return outcome.state;
}

export const refusalOf = (outcome) => (outcome.ok ? 'allowed' : `${outcome.refusal.rule} ${outcome.refusal.type}`);

// Seven decimal places, so that exact ties and tangents, which rounding could tip either way, do not come up.
const between = (least: number, most: number) =>
  fc.noBias(fc.integer({ min: least * 1e6, max: most * 1e6 })).map((value) => (value + 0.3) / 1e6);

export const anyAngle = between(0, 360);
export const anyPoint = fc.record({ x: between(330, 580), y: between(330, 580) });

export const anyDefender = fc.record({
  hull: fc.integer({ min: 1, max: 8 }),
  activated: fc.boolean(),
  defense: fc.array(
    fc.record({ type: fc.constantFrom(...DEFENSE_TYPES), state: fc.constantFrom('ready', 'exhausted') }),
    { maxLength: 4 },
  ),
});

export const anyTactics = fc.record({ goal: fc.constantFrom(...GOALS), neverDiscard: fc.boolean() });

const anyPiece = (tokens) =>
  fc.tuple(fc.constantFrom(...tokens), anyPoint, anyAngle).map(([token, point, angle]) => ({ token, ...point, angle }));

/** A crowded table, not always a legal one. Its first piece is an exogorth. */
export const anyTable = fc
  .record({
    edition: fc.constantFrom(...EDITIONS),
    exogorths: fc.array(anyPiece(TOKEN_IDS.slice(0, 2)), { minLength: 1, maxLength: 2 }),
    others: fc.array(anyPiece(TOKEN_IDS.slice(2)), { minLength: 2, maxLength: 7 }),
    squadrons: fc.array(fc.tuple(anyPoint, anyDefender, fc.constantFrom(...PLAYERS)), { minLength: 4, maxLength: 9 }),
  })
  .map(({ edition, exogorths, others, squadrons }) => ({
    edition,
    area: AREAS.small,
    pieces: [...exogorths, ...others].map((piece, index) => ({ ...piece, id: `p${index}` })),
    squadrons: squadrons.map(([point, defender, owner], index) => ({
      id: `s${index}`,
      name: `S${index}`,
      owner,
      maxHull: 8,
      ...point,
      ...defender,
    })),
  }));
