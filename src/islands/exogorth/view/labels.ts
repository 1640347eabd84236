import { cached } from '../../../engine/common/cached.ts';
import type { Mark, Picture } from '../../../engine/exogorth/examples/picture.ts';
import {
  advance,
  along,
  headings,
  lengthOf,
  polygonOf,
  type Segment,
} from '../../../engine/exogorth/rules/geometry.ts';
import { shapeOf } from '../../../engine/exogorth/rules/shapes.ts';
import type { Point, Thing } from '../../../engine/exogorth/rules/table.ts';
import { DISTANCES, SQUADRON_RADIUS, TOKENS } from '../../../engine/exogorth/rules/tokens.ts';
import { band } from '../../../engine/exogorth/words/numbers.ts';
import { hidden, spotFor, type Box, type Subject } from './label-spot.ts';
import { markOn } from './pose.ts';

export interface Label {
  /** Names its subject, so that it stays the same element when its words change. */
  key: string;
  text: string;
  look: string;
  box: Box;
  leader?: Segment;
  /** Where its subject was. */
  about?: Point;
}

/** Whether to show a squadron's name, at a scale of `unit` millimetres per pixel. */
export type Named = (id: string, unit: number) => boolean;

export const LABEL_PIXELS = 12;
const MARK_WORDS: Partial<Record<Mark, string>> = {
  obstructs: 'in the way',
  exempt: 'no cover',
  displaced: 'displaced',
  refused: 'not allowed',
  damaged: 'damaged',
};

function disc({ x, y }: Point, pad: number): Subject {
  return { outline: polygonOf([{ x, y }]), pad, box: { x, y, w: pad, h: pad } };
}

const subjectOf = cached((thing: Thing): Subject => {
  if (!('token' in thing)) return disc(thing, SQUADRON_RADIUS);
  const { x: cos, y: sin } = advance({ x: 0, y: 0 }, (thing.angle * Math.PI) / 180, 0.5);
  const { width, height } = TOKENS[thing.token];
  const [w, h] = [Math.hypot(width * cos, height * sin), Math.hypot(width * sin, height * cos)];
  return { outline: shapeOf(thing), pad: 0, box: { x: thing.x, y: thing.y, w, h } };
});

function captionOf(thing: Thing, isNamed: boolean, mark?: Mark): string {
  const state = 'hull' in thing && isNamed && (thing.hull === 0 ? 'destroyed' : thing.activated && 'activated');
  return [isNamed && thing.name, state || (mark && MARK_WORDS[mark])].filter(Boolean).join(' · ');
}

function carried({ box, leader, about = box }: Label, to: Point): Pick<Label, 'box' | 'leader'> {
  const shift = ({ x, y }: Point): Point => ({ x: x + to.x - about.x, y: y + to.y - about.y });
  return { box: { ...box, ...shift(box) }, leader: leader && { from: shift(leader.from), to: shift(leader.to) } };
}

/**
 * Each label is nearest its own subject or has a leader line to it. One that would hide a hull number is left out.
 * In a drag, the `earlier` labels travel with their subjects until they run into words or numbers.
 */
export function placeLabels(picture: Picture, unit: number, named: Named = () => true, earlier?: Label[]): Label[] {
  const [left, top, width, height] = picture.view;
  const view = { x: left + width / 2, y: top + height / 2, w: width / 2, h: height / 2 };
  const shown = [...picture.squadrons, ...picture.pieces];
  const things = shown.map(subjectOf);
  const lines = (picture.lines ?? []).filter(({ label }) => label).reverse();
  const dots = lines.map((line) => [0.1, 0.3, 0.5, 0.7, 0.9].map((part) => disc(along(line, part), 3)));
  // A squadron's face counts twice: it says more than a rock's.
  const drawn = [...things, ...things.filter(({ pad }) => pad > 0), ...dots.flat()].map(({ box }) => box);
  const hulls = picture.squadrons.map(({ x, y }) => ({ x, y: y + 3, w: 12, h: 9 }));
  const clutter = { view, unit, drawn, hulls, written: [] as Box[] };
  const sizeOf = ({ length }: string): Pick<Box, 'w' | 'h'> => ({
    w: (length * 0.3 + 0.2) * LABEL_PIXELS * unit,
    h: 0.65 * LABEL_PIXELS * unit,
  });

  const labels: Label[] = [];
  function add(key: string, text: string, look: string, subject: Subject, rivals: Subject[]): void {
    if (!text || hidden(view, [subject.box]) === 0) return;
    const was = earlier?.find((each) => each.key === key && each.text.length === text.length);
    let spot = was && carried(was, subject.box);
    if (spot && hidden(spot.box, hulls) + hidden(spot.box, clutter.written) === 0) clutter.written.push(spot.box);
    else spot = spotFor(subject, sizeOf(text), rivals, clutter);
    labels.push({ key, text, look, about: subject.box, ...spot });
  }
  for (const [index, line] of lines.entries()) {
    const middle = disc(along(line, 0.5), lengthOf(line) > 0 ? unit : SQUADRON_RADIUS);
    add(`line ${index}`, line.label, `dice-${line.dice}`, middle, dots.toSpliced(index, 1).flat());
  }
  for (const thing of shown) {
    const subject = subjectOf(thing);
    const mark = markOn(picture.marks, thing.id);
    const text = captionOf(thing, 'token' in thing || named(thing.id, unit), mark);
    if (text)
      add(
        `thing ${thing.id}`,
        text,
        mark ?? '',
        subject,
        things.filter((other) => other !== subject),
      );
  }
  for (const { around, reach } of picture.bands?.slice(0, 1) ?? []) {
    const text = band(DISTANCES.indexOf(reach) + 1);
    const inside = reach + TOKENS[around.token].height / 2 - LABEL_PIXELS * unit;
    const box = headings(12, Math.PI / 2)
      .map((heading) => ({
        ...advance(around, heading, inside - Math.abs(Math.cos(heading)) * 24 * unit),
        ...sizeOf(text),
      }))
      .find(
        (each) => hidden(each, [...drawn, ...clutter.written]) === 0 && hidden(each, [view]) > 3.9 * each.w * each.h,
      );
    if (box) labels.push({ key: 'band', text, look: 'band', box });
  }
  return labels.filter(({ box }) => hidden(box, hulls) === 0);
}
