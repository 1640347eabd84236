import { readPuzzle, type Puzzle } from '../../engine/exoship/puzzle.ts';
import { readYamlFolder } from '../content/files.ts';
import { content } from '../content/load.ts';
import { byId, ofGame } from '../content/model.ts';

export type PuzzlePage = Puzzle & { id: string; path: string };

/** The lessons and the puzzles, each in order. One that fails its proof stops the build, naming its file. */
export function loadPuzzles(): { lessons: PuzzlePage[]; puzzles: PuzzlePage[] } {
  const listed = ofGame(content().puzzles, 'exoship');
  const pages = readYamlFolder('content/exoship/puzzles', readPuzzle).map(({ id, data }) => {
    return { ...data, id, path: byId(listed, id).path };
  });
  return {
    lessons: pages.filter(({ grade }) => grade === 'lesson'),
    puzzles: pages.filter(({ grade }) => grade !== 'lesson'),
  };
}
