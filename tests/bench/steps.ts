// What is tapped and dragged. When a screen changes, give it `ours` and leave `release` alone.
import { battlePath } from './battle.ts';

/** The first control with this role and name is tapped. A step with a label is timed; any other only leads up to one. */
export type Step = [role: string, name: string | RegExp, label?: string];

export interface Screen {
  path: string;
  release: Step[];
  /** Where our steps differ from the release's. They carry the same labels. */
  ours?: Step[];
}

export const TAPS: Screen[] = [
  {
    path: 'exoship/a-whole-game/',
    release: [
      ['button', 'Next'],
      ['button', 'Next', 'ExoShip example: Next'],
    ],
  },
  {
    path: 'exogorth/whole-phase/',
    release: [
      ['button', 'Next'],
      ['button', 'Next', 'Exogorth example: Next'],
    ],
  },
  {
    path: 'exoship/play/#example=sway-along-an-arrow&step=1',
    release: [
      ['button', /^Ada, /, 'Game: pick a founder'],
      ['button', /^Ben, /, 'Game: sway'],
      ['button', 'Undo', 'Game: undo'],
      ['button', 'Menu', 'Game: open the menu'],
    ],
  },
  {
    path: 'exogorth/calculator/',
    release: [
      ['button', 'Obstacle', 'Quick answer: obstruct the attack'],
      ['button', 'Add a second exogorth', 'Quick answer: add an exogorth'],
    ],
  },
  {
    path: battlePath(30),
    release: [
      ['button', 'Threats', 'Table of 48 pieces: show threats'],
      ['button', 'Zoom in', 'Table of 48 pieces: zoom in'],
      ['button', 'Edit'],
      ['button', 'Nudge left', 'Table of 48 pieces: nudge a squadron'],
    ],
  },
];

/** On the battle's table. Pieces have no role, so they go by their id in the scene. */
export const DRAGS = {
  before: { release: [['button', 'Threats']] } as Omit<Screen, 'path'>,
  pieces: { 'a squadron': 'squadron-0', 'an obstacle': 'debris-1', 'an exogorth': 'exogorth-1' },
};
