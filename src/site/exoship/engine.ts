import { exampleSchema, runExample } from '../../engine/exoship/examples/example.ts';
import { deckSchema } from '../../engine/exoship/formats/deck-schema.ts';
import { puzzleSchema, readPuzzle } from '../../engine/exoship/puzzles/puzzle.ts';
import { RULE_IDS } from '../../engine/exoship/rules/constants.ts';
import type { Engine } from '../content/engines.ts';
import { search } from './search.ts';

export const engine: Engine = {
  ruleIds: RULE_IDS,
  search,
  example: { schema: exampleSchema, read: runExample },
  puzzle: { schema: puzzleSchema, read: readPuzzle },
  data: { '{deck,teaching-deck,released/*}.json': { schema: deckSchema } },
};
