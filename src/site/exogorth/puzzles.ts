import type { Puzzle } from '../../engine/exogorth/puzzle.ts';
import { provePuzzle } from '../../engine/exogorth/puzzle-file.ts';
import { readYamlFolder } from '../content/files.ts';

export interface PuzzlePage extends Puzzle {
  id: string;
  path: string;
}

/** The puzzles in order. One that cannot be solved, or is solved already, stops the build and is named. */
export function exogorthPuzzles(root = '.'): PuzzlePage[] {
  return readYamlFolder('content/exogorth/puzzles', provePuzzle, root).map(({ id, data }) => ({
    ...data,
    id,
    path: `/exogorth/learn/${id}/`,
  }));
}
