import type { Puzzle } from '../../engine/exogorth/puzzles/puzzle.ts';
import { provePuzzle } from '../../engine/exogorth/puzzles/prove.ts';
import type { Entry } from '../content/model.ts';
import { readPuzzles } from '../content/read.ts';

export type PuzzlePage = Puzzle & Entry;

/** The puzzles in order. One that cannot be solved, or is solved already, stops the build and is named. */
export function exogorthPuzzles(root = '.'): PuzzlePage[] {
  return readPuzzles('exogorth', provePuzzle, root);
}
