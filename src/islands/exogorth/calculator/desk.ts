import type { Point } from '../../../engine/exogorth/rules/table.ts';
import type { BoardControls } from '../view/controls.ts';
import type { Working } from './useWork.ts';

/** What every panel is handed: the open scene, and the board that shows it. */
export interface Desk extends Working {
  controls: BoardControls;
  /** The middle of what is in view, and the element that draws it. */
  centre: () => Point;
  diagram: () => HTMLElement;
  showTable: () => void;
}
