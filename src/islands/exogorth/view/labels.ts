import { cached } from '../../../engine/common/cached.ts';
import type { Mark, Picture, TracedLine } from '../../../engine/exogorth/examples/picture.ts';
import type { Point } from '../../../engine/exogorth/rules/table.ts';
import { DISTANCES, SQUADRON_RADIUS, TOKENS } from '../../../engine/exogorth/rules/tokens.ts';
import type { Thing } from './controls.ts';
import { markOn } from './pose.ts';

/** A rectangle by its centre and half sizes. */
interface Box extends Point {
  w: number;
  h: number;
}

interface Words {
  /** Names its subject, so that it stays the same element when its words change. */
  key: string;
  text: string;
  look: string;
}

export type Label = Words & Point;

/** Whether to show a squadron's name, at a scale of `unit` millimetres per pixel. */
export type Named = (id: string, unit: number) => boolean;

/** With more lines than this there is no keeping clear of them all. */
const MOST_LINES_AVOIDED = 8;
export const LABEL_PIXELS = 12;
/** Room for the ring round what is selected. */
const GAP_PIXELS = 4;
const SIDES: readonly Point[] = [
  { x: 0, y: 1 },
  { x: 0, y: -1 },
  { x: 1, y: 0 },
  { x: -1, y: 0 },
  { x: 0.8, y: 0.8 },
  { x: -0.8, y: 0.8 },
  { x: 0.8, y: -0.8 },
  { x: -0.8, y: -0.8 },
];
/** Words over other words cannot be read, so that counts for more than hiding part of a piece. */
const COST_OF_WORDS = 4;
const COST_OF_LEAVING_VIEW = 5;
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

function hidden(box: Box, others: readonly Box[]): number {
  let area = 0;
  for (const other of others) area += shared(box, other);
  return area;
}

const boxOf = cached((thing: Thing): Box => {
  const { x, y } = thing;
  if (!('token' in thing)) return { x, y, w: SQUADRON_RADIUS, h: SQUADRON_RADIUS };
  const [cos, sin] = [Math.cos((thing.angle * Math.PI) / 180) / 2, Math.sin((thing.angle * Math.PI) / 180) / 2];
  const { width: long, height: wide } = TOKENS[thing.token];
  return { x, y, w: Math.hypot(long * cos, wide * sin), h: Math.hypot(long * sin, wide * cos) };
});

function boxAlong({ from, to }: TracedLine, part: number): Box {
  return { x: from.x + (to.x - from.x) * part, y: from.y + (to.y - from.y) * part, w: 4, h: 4 };
}

function stateOf(thing: Thing): string | undefined {
  if ('token' in thing) return undefined;
  return thing.hull === 0 ? 'destroyed' : thing.activated ? 'activated' : undefined;
}

/** What to say and beside what, in order of importance. */
function wantedLabels(picture: Picture, unit: number, named: Named): (Words & { beside: Box })[] {
  const wanted = (picture.lines ?? [])
    .filter(({ label }) => label)
    .reverse()
    .map((line, index) => ({
      key: `line ${index}`,
      text: line.label,
      look: `dice-${line.dice}`,
      beside: boxAlong(line, 0.5),
    }));
  for (const thing of [...picture.squadrons, ...picture.pieces]) {
    const mark = markOn(picture.marks, thing.id);
    const name = ('token' in thing || named(thing.id, unit)) && thing.name;
    const state = (name && stateOf(thing)) || (mark && MARK_WORDS[mark]);
    const text = name && state ? `${name} · ${state}` : name || state;
    if (text) wanted.push({ key: `thing ${thing.id}`, text, look: mark ?? '', beside: boxOf(thing) });
  }
  const band = picture.bands?.[0];
  if (band) {
    const { around, reach } = band;
    const inside = reach + TOKENS[around.token].height / 2 - LABEL_PIXELS * unit * 2;
    const text = `distance ${DISTANCES.indexOf(reach) > 0 ? '1–' : ''}${DISTANCES.indexOf(reach) + 1}`;
    wanted.push({
      key: 'band',
      text,
      look: 'band',
      beside: { x: around.x, y: around.y, w: inside - 24 * unit, h: inside },
    });
  }
  return wanted;
}

/** Sets each of a picture's labels on the side of its subject where it hides least. `unit` is millimetres per pixel. */
export function placeLabels(picture: Picture, unit: number, named: Named): Label[] {
  const [left, top, width, height] = picture.view;
  const view = { x: left + width / 2, y: top + height / 2, w: width / 2, h: height / 2 };
  const { lines = [] } = picture;
  const drawn = [...picture.squadrons, ...picture.pieces].map(boxOf);
  for (const line of lines)
    if (line.label || lines.length <= MOST_LINES_AVOIDED)
      for (let part = 0.1; part < 1; part += 0.2) drawn.push(boxAlong(line, part));

  const written: Box[] = [];
  const labels: Label[] = [];
  for (const { key, text, look, beside } of wantedLabels(picture, unit, named)) {
    const w = (text.length * 0.3 + 0.2) * LABEL_PIXELS * unit;
    const h = 0.7 * LABEL_PIXELS * unit;
    const gap = GAP_PIXELS * unit;
    const around = { x: beside.x, y: beside.y, w: beside.w + 3 * w, h: beside.h + 2 * h + gap };
    const near = drawn.filter((other) => shared(other, around) > 0);
    let best = beside;
    let least = Infinity;
    for (const side of SIDES) {
      const box = { x: beside.x + side.x * (beside.w + w + gap), y: beside.y + side.y * (beside.h + h + gap), w, h };
      // Slide it in from the side of the view.
      box.x += Math.max(-w, Math.min(w, Math.max(left + w, Math.min(left + width - w, box.x)) - box.x));
      const outside = 4 * w * h - shared(box, view);
      const cost = hidden(box, near) + COST_OF_WORDS * hidden(box, written) + COST_OF_LEAVING_VIEW * outside;
      if (cost >= least - 1) continue;
      best = box;
      least = cost;
      if (least <= 1) break;
    }
    if (look === 'band' && least > w * h) continue;
    written.push(best);
    labels.push({ key, text, look, x: best.x, y: best.y });
  }
  return labels;
}
