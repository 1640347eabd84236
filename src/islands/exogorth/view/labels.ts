import type { Mark, Scene } from '../../../engine/exogorth/frame.ts';
import type { Point } from '../../../engine/exogorth/table.ts';
import { DISTANCES, SQUADRON_RADIUS, TOKENS } from '../../../engine/exogorth/tokens.ts';
import { markOn } from './pose.ts';

/** A rectangle by its centre and half sizes. */
interface Box extends Point {
  w: number;
  h: number;
}

export interface Label extends Point {
  text: string;
  look: string;
}

/** Whether to show a name, at a scale of `unit` millimetres per pixel. */
export type Named = (id: string, unit: number) => boolean;

/** With more lines than this there is no keeping clear of them all. */
const MOST_LINES_AVOIDED = 8;
export const LABEL_PIXELS = 12;
const DIRECTIONS = [
  [0, 1],
  [0, -1],
  [1, 0],
  [-1, 0],
  [0.8, 0.8],
  [-0.8, 0.8],
  [0.8, -0.8],
  [-0.8, -0.8],
] as const;
const MARK_WORDS: Partial<Record<Mark, string>> = {
  obstructs: 'in the way',
  exempt: 'exempt',
  displaced: 'displaced',
  refused: 'not allowed',
  damaged: 'damaged',
};

function shared(one: Box, other: Box): number {
  const across = Math.min(one.x + one.w, other.x + other.w) - Math.max(one.x - one.w, other.x - other.w);
  const down = Math.min(one.y + one.h, other.y + other.h) - Math.max(one.y - one.h, other.y - other.h);
  return across > 0 && down > 0 ? across * down : 0;
}

/** Sets each of a scene's labels on the side of its subject where it hides least. `unit` is millimetres per pixel. */
export function placeLabels(scene: Scene, unit: number, named: Named): Label[] {
  const [left, top, width, height] = scene.view;
  const view = { x: left + width / 2, y: top + height / 2, w: width / 2, h: height / 2 };
  const wanted: [text: string, look: string, beside: Box][] = [];
  const taken: Box[] = [];
  const addSubject = (id: string, box: Box, name?: string, state?: string | false): void => {
    taken.push(box);
    const mark = markOn(scene.marks, id);
    const text = [named(id, unit) && name, state || (mark && MARK_WORDS[mark])].filter(Boolean).join(' · ');
    if (text) wanted.push([text, mark ?? '', box]);
  };

  for (const { id, x, y, name, hull, activated } of scene.squadrons) {
    const state = named(id, unit) && (hull > 0 ? activated && 'activated' : 'destroyed');
    addSubject(id, { x, y, w: SQUADRON_RADIUS, h: SQUADRON_RADIUS }, name, state);
  }
  for (const { id, x, y, angle, token, name } of scene.pieces) {
    const [cos, sin] = [Math.cos((angle * Math.PI) / 180) / 2, Math.sin((angle * Math.PI) / 180) / 2];
    const { width: long, height: wide } = TOKENS[token];
    addSubject(id, { x, y, w: Math.hypot(long * cos, wide * sin), h: Math.hypot(long * sin, wide * cos) }, name);
  }
  const { lines = [] } = scene;
  for (const { from, to, label, dice } of lines) {
    const along = (part: number): Box => ({
      x: from.x + (to.x - from.x) * part,
      y: from.y + (to.y - from.y) * part,
      w: 4,
      h: 4,
    });
    if (label || lines.length <= MOST_LINES_AVOIDED) taken.push(...[0.1, 0.3, 0.5, 0.7, 0.9].map(along));
    if (label) wanted.unshift([label, `dice-${dice}`, along(0.5)]);
  }
  const [band] = scene.bands ?? [];
  if (band) {
    const { around, reach } = band;
    const { height: wide } = TOKENS[around.token];
    const inside = reach + wide / 2 - LABEL_PIXELS * unit * 2;
    wanted.push([
      `distance ${DISTANCES.indexOf(reach) > 0 ? '1–' : ''}${DISTANCES.indexOf(reach) + 1}`,
      'band',
      { ...around, w: inside - 24 * unit, h: inside },
    ]);
  }

  return wanted.flatMap(([text, look, beside]) => {
    const [w, h] = [(text.length * 0.3 + 0.2) * LABEL_PIXELS * unit, 0.7 * LABEL_PIXELS * unit];
    const near = taken.filter(
      (other) => shared(other, { x: beside.x, y: beside.y, w: beside.w + 3 * w, h: beside.h + 2 * h }) > 0,
    );
    let best = { box: beside, cost: Infinity };
    for (const [across, down] of DIRECTIONS) {
      const box = { x: beside.x + across * (beside.w + w), y: beside.y + down * (beside.h + h), w, h };
      // Slide it in from the side of the view.
      box.x += Math.max(-w, Math.min(w, Math.max(left + w, Math.min(left + width - w, box.x)) - box.x));
      const cost = near.reduce((sum, other) => sum + shared(box, other), 5 * (4 * w * h - shared(box, view)));
      if (cost < best.cost - 1) best = { box, cost };
    }
    if (look === 'band' && best.cost > w * h) return [];
    taken.push(best.box);
    return { text, look, x: best.box.x, y: best.box.y };
  });
}
