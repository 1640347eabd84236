import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { orThrow } from '../../../src/engine/common/result.ts';
import { runExample } from '../../../src/engine/exogorth/examples/example.ts';
import { picturesOf, verdictOverlay } from '../../../src/engine/exogorth/examples/overlay.ts';
import { runFigure } from '../../../src/engine/exogorth/figures/figure.ts';
import { parseSceneFile } from '../../../src/engine/exogorth/formats/scene-file.ts';
import { distance, distanceTo, gapBetween, polygonOf } from '../../../src/engine/exogorth/rules/geometry.ts';
import { shapeOf } from '../../../src/engine/exogorth/rules/shapes.ts';
import { exogorthsOf } from '../../../src/engine/exogorth/rules/table.ts';
import { SQUADRON_RADIUS } from '../../../src/engine/exogorth/rules/tokens.ts';
import { judge } from '../../../src/engine/exogorth/rules/verdict.ts';
import { placeLabels } from '../../../src/islands/exogorth/view/labels.ts';
import { phoneUnit } from '../../../src/islands/exogorth/view/layers.tsx';
import { labelled } from '../../../src/islands/exogorth/view/panel-labels.ts';

const filesIn = (folder: string) =>
  readdirSync(`content/exogorth/${folder}`).map((name) => [
    name,
    parse(readFileSync(`content/exogorth/${folder}/${name}`, 'utf8')),
  ]);

const rectangle = ({ x, y, w, h }) =>
  polygonOf([
    { x: x - w, y: y - h },
    { x: x + w, y: y - h },
    { x: x + w, y: y + h },
    { x: x - w, y: y + h },
  ]);

const gapTo = (polygon, thing) =>
  'token' in thing ? gapBetween(polygon, shapeOf(thing)) : Math.max(0, distanceTo(polygon, thing) - SQUADRON_RADIUS);

function faultsIn(picture, unit: number) {
  const things = [...picture.pieces, ...picture.squadrons];
  const labels = placeLabels(picture, unit);
  const faults = things
    .filter(({ id, name }) => name && !labels.some(({ key }) => key === `thing ${id}`))
    .map(({ name }) => `${name} has no label`);
  if (
    labels.filter(({ key }) => key.startsWith('line')).length !==
    (picture.lines ?? []).filter(({ label }) => label).length
  )
    faults.push('a line has no label');
  for (const { key, text, box, leader } of labels) {
    const words = rectangle(box);
    for (const { x, y, name } of picture.squadrons)
      if (gapBetween(words, rectangle({ x, y: y + 3, w: 10, h: 7 })) === 0)
        faults.push(`"${text}" hides the hull of ${name}`);
    for (const other of labels)
      if (
        other.key < key &&
        gapBetween(rectangle({ ...box, h: box.h * 0.7 }), rectangle({ ...other.box, h: box.h * 0.7 })) === 0
      )
        faults.push(`"${text}" is on "${other.text}"`);
    const own = things.find(({ id }) => key === `thing ${id}`);
    if (!own) continue;
    if (leader) {
      const miss = 'token' in own ? distanceTo(shapeOf(own), leader.to) : distance(own, leader.to) - SQUADRON_RADIUS;
      if (miss > 0.01 || distanceTo(words, leader.from) > 0.01) faults.push(`the leader of "${text}" joins nothing`);
    } else if (things.some((other) => other !== own && gapTo(words, other) <= gapTo(words, own)))
      faults.push(`"${text}" is nearer another piece`);
  }
  return faults;
}

test.for(filesIn('examples'))('every label in %s is plainly its own piece’s, and hides no hull', ([, data]) => {
  const faults = runExample(data).flatMap(({ picture }, index) =>
    faultsIn(picture, phoneUnit(picture.view)).map((fault) => `step ${index + 1}: ${fault}`),
  );
  expect(faults).toEqual([]);
});

test.for(filesIn('figures'))('so is every label in the figure %s, and none lies on another piece', ([, data]) => {
  const faults = runFigure(data).panels.flatMap(({ picture: { table, worded, width } }) => {
    if (!table) return [];
    const [picture, unit] = [labelled(table, worded), table.view[2] / width];
    const strays = placeLabels(picture, unit).flatMap(({ key, text, box }) =>
      [...picture.pieces, ...picture.squadrons]
        .filter(
          (thing) =>
            key !== `thing ${thing.id}` && gapTo(rectangle({ ...box, w: box.w * 0.9, h: box.h * 0.7 }), thing) === 0,
        )
        .map(({ id }) => `"${text}" lies on ${id}`),
    );
    return [...faultsIn(picture, unit), ...strays];
  });
  expect(faults).toEqual([]);
});

test.for(filesIn('scenes'))(
  'so is every label in %s, whichever squadron is the target, on a phone and a desk',
  ([, data]) => {
    const { table } = orThrow(parseSceneFile(data));
    const stills = table.squadrons.map((target) => ({
      table,
      overlay: verdictOverlay(
        table,
        exogorthsOf(table).map((each) => judge(table, each, target)),
      ),
    }));
    const faults = picturesOf(stills).flatMap((picture) =>
      [1, 0.5].flatMap((scale) => faultsIn(picture, phoneUnit(picture.view) * scale)),
    );
    expect(faults).toEqual([]);
  },
);
