import { capitalised } from '../engine/common/words.ts';
import type { ListedPuzzle } from '../islands/common/learn/PuzzleList.tsx';

/** Only what the list shows, since an island's props travel in the page. */
export function listedPuzzle({ id, title, summary, path, grade }: Required<ListedPuzzle>): ListedPuzzle {
  return { id, title, summary, path, ...(grade !== 'lesson' && { grade: capitalised(grade) }) };
}
