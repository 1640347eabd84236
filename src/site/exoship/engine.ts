import * as v from 'valibot';
import { exampleSchema, runExample } from '../../engine/exoship/examples/example.ts';
import { runFigure } from '../../engine/exoship/figures/figure.ts';
import { figureSchema } from '../../engine/exoship/figures/schema.ts';
import { deckSchema } from '../../engine/exoship/formats/deck-schema.ts';
import { isGuided, lessonSchema } from '../../engine/exoship/puzzles/lesson-schema.ts';
import { readLesson } from '../../engine/exoship/puzzles/lesson.ts';
import { puzzleSchema, readPuzzle } from '../../engine/exoship/puzzles/puzzle.ts';
import { RULE_IDS } from '../../engine/exoship/rules/constants.ts';
import type { Engine } from '../content/engines.ts';
import { search } from './search.ts';

export const engine: Engine = {
  ruleIds: RULE_IDS,
  search,
  example: { schema: exampleSchema, read: runExample },
  figure: { schema: figureSchema, read: runFigure },
  puzzle: {
    schema: v.lazy((data) => (isGuided(data) ? lessonSchema : puzzleSchema)),
    read: (data) => (isGuided(data) ? readLesson(data) : readPuzzle(data)),
  },
  data: { '{deck,teaching-deck,released/*}.json': { schema: deckSchema } },
};
