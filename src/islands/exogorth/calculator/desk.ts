import type { BoardControls } from '../view/controls.ts';
import type { Working } from './use-work.ts';

/** What every panel is handed: the open scene, and the board that shows it. */
export interface Desk extends Working {
  controls: BoardControls;
  /** The element that draws the table. */
  diagram: () => HTMLElement;
  showTable: () => void;
  /** Hands the keyboard to the selected piece. */
  focusTable: () => void;
}
