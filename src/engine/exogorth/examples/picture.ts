import type { Attack } from '../rules/attack.ts';
import type { Pool } from '../rules/dice.ts';
import type { Piece, Point, Squadron, Table } from '../rules/table.ts';

export type Mark = 'focus' | 'obstructs' | 'exempt' | 'refused' | 'displaced' | 'damaged';

export interface TracedLine {
  from: Point;
  to: Point;
  /** 0 when out of range or blocked. */
  dice: Pool;
  /** Short words to set beside the line, such as "2 dice" or "out of range". */
  label: string;
}

/** One frame of an example: all that the view draws, with nothing left to work out. */
export interface Picture {
  /** x, y, width and height in millimetres; the same in every frame of an example. */
  view: [number, number, number, number];
  /** Present when an edge of the play area is in view. */
  area?: Table['area'];
  /** A piece has a `name` only when it needs a label to tell it from another. */
  pieces: readonly Piece[];
  squadrons: readonly Squadron[];
  /** Faint copies of what has just moved, where it was. */
  ghosts?: (Piece | Point)[];
  /** Bands to draw: everything within `reach` of a piece's outline. */
  bands?: { around: Piece; reach: number }[];
  lines?: TracedLine[];
  marks?: Record<string, Mark>;
  /** The attack under way, with the defender's name. */
  attack?: Attack & { name: string };
  /** The chance of losing 0, 1, 2… hull. */
  odds?: number[];
  /** True in every frame of an example that shows `attack` or `odds` in any, so that the view keeps room for them. */
  tray?: boolean;
}
