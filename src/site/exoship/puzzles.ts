import { readPuzzle, type Puzzle } from '../../engine/exoship/puzzles/puzzle.ts';
import type { Entry } from '../content/model.ts';
import { readPuzzles } from '../content/read.ts';

export type PuzzlePage = Puzzle & Entry;

/** The lessons and the puzzles, each in order. One that fails its proof stops the build, naming its file. */
export function exoshipPuzzles(): { lessons: PuzzlePage[]; puzzles: PuzzlePage[] } {
  const pages = readPuzzles('exoship', readPuzzle);
  return {
    lessons: pages.filter(({ grade }) => grade === 'lesson'),
    puzzles: pages.filter(({ grade }) => grade !== 'lesson'),
  };
}
