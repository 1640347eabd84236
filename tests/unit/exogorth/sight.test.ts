import { describe, expect, test } from 'vitest';
import { quickVerdict } from '../../../src/engine/exogorth/words/quick-verdict.ts';
import { shapeOf } from '../../../src/engine/exogorth/rules/shapes.ts';
import { byId } from '../../../src/engine/exogorth/rules/table.ts';
import { TOKEN_IDS, TOKENS } from '../../../src/engine/exogorth/rules/tokens.ts';
import { crossfire, judge, otherEdition } from '../../../src/engine/exogorth/rules/verdict.ts';
import { verdictLines } from '../../../src/engine/exogorth/words/verdict-lines.ts';
import { layout } from './tables.ts';

const scene = (rest: string, edition?) => layout(`worm: exogorth-1, ${rest}`, edition);
const verdictOf = (table) => judge(table, table.pieces[0], byId(table.squadrons, 's'));
const tie = (gap: number, more = '') => `s: {is: TIE Fighter, from: worm, gap: ${gap}, ${more}}`;
const rock = (gap: number, id = 'rock', is = 'asteroid-1') => `${id}: {is: ${is}, from: worm, gap: ${gap}, angle: 90}`;

test.for(TOKEN_IDS)('%s is drawn clockwise, at its stated size', (token) => {
  const { edges } = shapeOf({ id: token, token, x: 0, y: 0, angle: 0 });
  const size = (axis) =>
    Math.max(...edges.map(({ from }) => from[axis])) - Math.min(...edges.map(({ from }) => from[axis]));
  expect([size('x'), size('y')]).toEqual([TOKENS[token].width, TOKENS[token].height]);
  const area = edges.reduce((sum, { from, to }) => sum + from.x * to.y - from.y * to.x, 0) / 2;
  expect(area).toBeGreaterThan(0);
  if (TOKENS[token].kind === 'exogorth') expect(Math.abs(area - 1750)).toBeLessThan(20);
});

describe('verdicts', () => {
  test.for([
    ['a clear line', tie(40), { dice: 3, obstructedBy: [], roller: 'second' }],
    ['the opponent rolls', tie(40, 'owner: second'), { roller: 'first' }],
    ['behind it is in arc too', tie(40, 'bearing: left'), { dice: 3 }],
    ['the dividing line is distance 1', tie(76.5), { dice: 3, inRange: true }],
    ['just past it is not', tie(76.51), { dice: 0, inRange: false }],
    ['a touched obstacle is exempt', `${rock(0.49)}, ${tie(60)}`, { dice: 3, exempt: ['rock'] }],
    ['a wider gap is not touching', `${rock(0.51)}, ${tie(60)}`, { dice: 2, obstructedBy: ['rock'] }],
    [
      'two obstructions cost one die',
      `${rock(2)}, ${rock(35, 'more')}, ${tie(70)}`,
      { dice: 2, obstructedBy: ['rock', 'more'] },
    ],
    [
      'the host does not excuse another',
      `${rock(0.2)}, ${rock(35, 'more')}, ${tie(70)}`,
      { dice: 2, exempt: ['rock'] },
    ],
    ['a touching ship obstructs', `ship: {is: ship-small, touching: worm}, ${tie(60)}`, { dice: 2 }],
    ['the other exogorth obstructs', `${rock(5, 'slug', 'exogorth-2')}, ${tie(60)}`, { dice: 2 }],
    ['unless they touch', `${rock(0.2, 'slug', 'exogorth-2')}, ${tie(60)}`, { dice: 3 }],
    ['dust blocks', `${rock(5, 'dust', 'dust-field')}, ${tie(60)}`, { dice: 0, inRange: true, blockedBy: ['dust'] }],
    ['unless it is touched', `${rock(0.2, 'dust', 'dust-field')}, ${tie(60)}`, { dice: 3 }],
    ['squadrons never obstruct', `${tie(60)}, x: {is: X-wing, between: [worm, s]}`, { dice: 3 }],
    ['nor do objective tokens', `${tie(60)}, x: {is: objective, between: [worm, s]}`, { dice: 3 }],
    ['a squadron on an obstacle, with the line on it', `${tie(50)}, rock: {is: station, on: s}`, { dice: 2 }],
    [
      'a squadron on the exogorth',
      's: {is: TIE Fighter, on: worm}, rock: {is: station, on: s}',
      { dice: 3, distance: 0, line: undefined },
    ],
    ['Ciena Ree', 's: {is: Ciena Ree, from: worm, gap: 30}', { dice: 2, obstructedBy: [] }],
  ])('%s', ([, rest, expected]) => expect(verdictOf(scene(rest))).toMatchObject(expected));

  test('of two closest points, the better line counts', () => {
    const base = scene(tie(50, 'tie: true, bearing: down'));
    const { line, tiedWith } = verdictOf(base);
    const covering = (point) => ({
      id: `${point.x}`,
      token: 'ship-small',
      angle: 0,
      x: point.x + Math.sign(point.x - base.squadrons[0].x) * 17,
      y: point.y + 37,
    });
    const dice = (...points) => verdictOf({ ...base, pieces: [...base.pieces, ...points.map(covering)] }).dice;
    expect([dice(line!.from), dice(tiedWith), dice(line!.from, tiedWith)]).toEqual([3, 3, 2]);
  });

  test('the editions differ when an obstacle lies under the near half of the base', () => {
    const table = scene(`${rock(48)}, ${tie(40)}`);
    expect(verdictOf(table).dice).toBe(3);
    expect(otherEdition(table, table.pieces[0], table.squadrons[0])).toMatchObject({ edition: '1.6', dice: 2 });
    const clear = scene(tie(40));
    expect(otherEdition(clear, clear.pieces[0], clear.squadrons[0])).toBeUndefined();
  });

  test('a base that overlaps the exogorth has a line under RR 1.6 only', () => {
    const dice = (edition) => verdictOf(scene(`${rock(3)}, ${tie(-4)}`, edition)).dice;
    expect([dice('1.5'), dice('1.6')]).toEqual([3, 2]);
  });

  test('an exogorth and its host obstruct other attacks', () => {
    const table = scene(`${rock(0.2)}, ${tie(60)}, x: {is: X-wing, touching: worm, bearing: left}`);
    expect(crossfire(table, table.squadrons[1], table.squadrons[0]).obstructedBy).toEqual(['worm', 'rock']);
  });

  test('each verdict cites its own rule', () => {
    const table = scene(`${rock(0.2)}, ${rock(35, 'more')}, ${tie(70)}`);
    expect(verdictLines(table, verdictOf(table)).map(({ topic, rule }) => `${topic}: ${rule}`)).toEqual([
      'distance: distance-1',
      'arc: firing-arc',
      'line: line-of-sight',
      'line: squadron-sight-point',
      'obstructs: obstruction',
      'exempt: not-obstructed',
      'dice: obstruction',
      'roller: opponent-resolves',
    ]);
  });
});

describe('close calls', () => {
  // The line runs along the exogorth's own axis, and a small ship's base reaches 35.5 mm from its centre.
  const ship = (clearance: number, id = 'ship') =>
    `${id}: {is: ship-small, between: [worm, s], aside: ${35.5 + clearance}}`;
  test.for([
    [tie(74), []],
    [tie(75), [['distance', 1.5]]],
    [tie(78), [['distance', 1.5]]],
    [tie(79), []],
    [`${tie(70)}, ${ship(1)}`, [['near-miss', 1]]],
    [`${tie(70)}, ${ship(-1)}`, [['graze', 1]]],
    [`${tie(70)}, ${ship(3)}`, []],
    [`${tie(70)}, ${ship(-3)}`, []],
    [`${tie(70)}, ${ship(-1)}, ${rock(20)}`, []],
    [`${rock(1.5)}, ${tie(60)}`, [['near-touch', 1]]],
    [`${rock(0.2)}, ${tie(60)}`, []],
  ])('%s', ([rest, expected]) => {
    expect(verdictOf(scene(rest)).closeCalls.map(({ about, margin }) => [about, Number(margin.toFixed(1))])).toEqual(
      expected,
    );
  });
});

test.for([
  [false, [], [], 0, 'attack-each'],
  [true, [], [], 3, 'armament'],
  [true, ['obstacle'], [], 2, 'obstruction'],
  [true, ['obstacle'], ['obstacle'], 3, 'not-obstructed'],
  [true, ['obstacle', 'ship'], ['obstacle', 'ship'], 2, 'obstruction'],
  [true, ['dust', 'obstacle'], ['obstacle'], 0, 'dust-field'],
  [true, ['dust', 'obstacle'], ['dust'], 2, 'obstruction'],
])('quick answer: in range %s, across %j, touching %j', ([inRange, crosses, touches, dice, rule]) => {
  expect(quickVerdict({ inRange, crosses, touches }, { hull: 3, defense: [] })).toMatchObject({ dice, rule });
});
