import * as v from 'valibot';
import { filledText } from '../../engine/common/example.ts';
import { orThrow } from '../../engine/common/result.ts';
import { runExample } from '../../engine/exogorth/examples/example.ts';
import { exampleSchema } from '../../engine/exogorth/examples/schema.ts';
import { runFigure } from '../../engine/exogorth/figures/figure.ts';
import { figureSchema } from '../../engine/exogorth/figures/schema.ts';
import { sceneFileSchema } from '../../engine/exogorth/formats/scene-file-schema.ts';
import { parseSceneFile } from '../../engine/exogorth/formats/scene-file.ts';
import { provePuzzle } from '../../engine/exogorth/puzzles/prove.ts';
import { puzzleSchema } from '../../engine/exogorth/puzzles/schema.ts';
import { RULE_IDS } from '../../engine/exogorth/rules/constants.ts';
import { DEFENSE_TYPES } from '../../engine/exogorth/rules/defender.ts';
import { FACTION_NAMES } from '../../engine/exogorth/words/squadron-lines.ts';
import type { Engine } from '../content/engines.ts';
import { search } from './search.ts';

const size = { width: v.number(), height: v.number() };
const card = { name: filledText, keywords: v.array(filledText), points: v.array(v.number()) };
const squadronType = v.object({
  ...card,
  type: filledText,
  faction: v.picklist(Object.keys(FACTION_NAMES)),
  hull: v.number(),
  uniques: v.array(v.object({ ...card, defense: v.array(v.picklist(DEFENSE_TYPES)) })),
});
const measures = v.object({
  distances: v.array(v.number()),
  squadronDiameter: v.number(),
  touchingGap: v.number(),
  closeCall: v.number(),
  areas: v.record(v.string(), v.object(size)),
  tokens: v.record(v.string(), v.object({ kind: filledText, name: filledText, outline: filledText, ...size })),
});

export const engine: Engine = {
  ruleIds: RULE_IDS,
  search,
  example: { schema: exampleSchema, read: runExample },
  figure: { schema: figureSchema, read: runFigure },
  puzzle: { schema: puzzleSchema, read: provePuzzle },
  data: {
    'scenes/*.json': { schema: sceneFileSchema, read: (data) => orThrow(parseSceneFile(data)) },
    'squadrons.json': { schema: v.array(squadronType) },
    'tokens.json': { schema: measures },
  },
};
