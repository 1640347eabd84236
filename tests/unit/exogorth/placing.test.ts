import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { orThrow } from '../../../src/engine/common/result.ts';
import { parseSceneFile } from '../../../src/engine/exogorth/formats/scene-file.ts';
import { setDown, suggestArrangement } from '../../../src/engine/exogorth/rules/displace.ts';
import { moveObstacle, moveShip, moveSquadron } from '../../../src/engine/exogorth/rules/move.ts';
import { tell } from '../../../src/engine/exogorth/words/narrate.ts';
import { removeExogorths } from '../../../src/engine/exogorth/rules/objectives.ts';
import { placeExogorth } from '../../../src/engine/exogorth/rules/place.ts';
import { touchedObstacles } from '../../../src/engine/exogorth/rules/shapes.ts';
import { snapToObstacle } from '../../../src/engine/exogorth/rules/snap.ts';
import { byId, exogorthsOf } from '../../../src/engine/exogorth/rules/table.ts';
import { at, layout, refusalOf, stateOf } from './tables.ts';

const NEW = { id: 'new', token: 'exogorth-2', x: 0, y: 0, angle: 0 };
const HOSTED = 'rock: asteroid-3, worm: {is: exogorth-1, touching: rock, bearing: 270}';
// A free obstacle, one exogorth's width from the rock.
const BEYOND = 'spacer: {is: exogorth-2, touching: rock}, free: {is: debris-2, touching: spacer}';
const place = (table, position: string, by?) => placeExogorth(table, at(table, NEW, position), by);

test.for([
  ['rock: asteroid-3', 'touching: rock', 'allowed'],
  ['rock: asteroid-3', 'from: rock, gap: 0.6', 'place-touching touches-nothing'],
  ['rock: asteroid-3', 'from: rock, gap: -1', 'place-no-overlap overlaps'],
  ['rock: station', 'on: rock', 'place-no-overlap overlaps'],
  ['ship: ship-small', 'touching: ship', 'place-touching touches-nothing'],
  ['rock: asteroid-3, ship: {is: ship-small, from: rock, gap: 20}', 'touching: rock', 'place-no-overlap overlaps'],
  ['rock: asteroid-3, o: {is: objective, from: rock, gap: 20}', 'touching: rock', 'place-no-overlap overlaps'],
  ['rock: {is: asteroid-3, at: [50, 400]}', 'touching: rock, bearing: 270', 'exogorth-obstacle outside-area'],
  [HOSTED, 'touching: rock', 'place-touching host-taken'],
  [`${HOSTED}, ${BEYOND}`, 'touching: rock', 'place-touching host-shared'],
  [`${HOSTED}, ${BEYOND}`, 'touching: rock', 'place-touching host-shared', '1.6'],
  [`rock: asteroid-3, ${BEYOND}`, 'touching: rock', 'allowed'],
  [HOSTED, 'touching: worm, bearing: 270', 'allowed'],
  [HOSTED, 'touching: worm, bearing: 270', 'place-touching host-is-exogorth', '1.6'],
  [`${HOSTED}, far: {is: debris-1, at: [200, 200]}`, 'touching: far', 'allowed'],
  [`${HOSTED}, slug: {is: exogorth-2, at: [99, 99]}`, 'touching: rock', 'exogorth-obstacle too-many-exogorths'],
])('placing beside {%s} at {%s}: %s', ([pieces, position, expected, edition]) => {
  const table = layout(pieces, edition);
  expect(refusalOf(place({ ...table, pieces: table.pieces.filter(({ id }) => id !== 'spacer') }, position))).toBe(
    expected,
  );
});

test.for([8, 0.1, -6])('an exogorth %d mm from an obstacle snaps to touch it', (gap) => {
  const table = layout('rock: debris-1');
  for (let bearing = 0; bearing < 360; bearing += 30) {
    expect(
      refusalOf(
        placeExogorth(table, snapToObstacle(table, at(table, NEW, `from: rock, gap: ${gap}, bearing: ${bearing}`))),
      ),
    ).toBe('allowed');
  }
  const far = at(table, NEW, 'from: rock, gap: 13');
  expect(snapToObstacle(table, far)).toBe(far);
});

describe('displacing', () => {
  const open = stateOf(
    place(
      layout('rock: asteroid-3, s: {is: X-wing, from: rock, gap: 9}, t: {is: X-wing, from: rock, gap: 62}'),
      'touching: rock',
      'first',
    ),
  );

  test('the other player sets down only the overlapped squadrons', () => {
    expect(open).toMatchObject({ by: 'second', waiting: ['s'] });
    expect(refusalOf(setDown(open, 't', { x: 99, y: 99 }))).toBe('place-displace not-displaced');
  });

  test.for([
    ['touching: new, bearing: 0', 'allowed'],
    ['on: new', 'allowed'],
    ['from: new, gap: 1, bearing: 0', 'place-displace room-remains'],
    ['touching: t', 'place-displace room-remains'],
    ['touching: new', 'place-displace overlaps'],
    ['at: [10, 400]', 'place-displace outside-area'],
  ])('%s: %s', ([position, expected]) => {
    expect(refusalOf(setDown(open, 's', at(open.table, open.table.squadrons[0], position)))).toBe(expected);
  });

  test('those that do not fit go against one that touches it, or on top', () => {
    const table = layout('rock: asteroid-3, s: {is: X-wing, from: rock, gap: 9}');
    const pile = Array.from({ length: 11 }, (_, index) => ({ ...table.squadrons[0], id: `s${index}` }));
    let displacement = stateOf(place({ ...table, squadrons: pile }, 'touching: rock'));
    const berths = suggestArrangement(displacement).map((spot) => {
      const outcome = setDown(displacement, spot.id, spot);
      if (spot.id === 's10')
        expect(refusalOf(setDown(displacement, 's10', { x: 99, y: 99 }))).toBe('place-displace not-in-second-ring');
      displacement = stateOf(outcome);
      return outcome.events[0].berth;
    });
    expect(berths.join(' ')).toMatch(/^(against ){6,8}(on-top )*second-ring( second-ring)*$/);
  });
});

describe('moving', () => {
  const table = layout(
    `${HOSTED}, s: {is: X-wing, from: worm, gap: 60, bearing: up}, near: {is: ship-small, from: worm, gap: 124, bearing: down}, far: {is: ship-small, from: worm, gap: 125, bearing: left}`,
  );
  const move = (id: string, position: string, limits?) =>
    moveObstacle(table, id, at(table, byId(table.pieces, id), position), limits);

  test.for([
    ['worm', 'shift: [-124.5, 0]', 'allowed'],
    ['worm', 'shift: [-124.6, 0]', 'obstacle-move too-far'],
    ['worm', 'shift: [0, 120]', 'allowed'],
    ['worm', 'shift: [0, 120], angle: 90', 'obstacle-move too-far'],
    ['worm', 'shift: [-77, 0]', 'obstacle-move too-far', { distance: 1 }],
    ['worm', 'touching: rock', 'allowed'],
    ['worm', 'on: s', 'obstacle-move overlaps'],
    ['worm', 'on: rock', 'obstacle-move overlaps'],
    ['worm', 'shift: [-9, 0]', 'allowed', { ship: 'near' }],
    ['worm', 'shift: [-9, 0]', 'obstacle-move ship-too-far', { ship: 'far' }],
    ['near', 'shift: [9, 0]', 'obstacle-move not-an-obstacle'],
  ])('%s {%s}: %s', ([id, position, expected, limits]) => expect(refusalOf(move(id, position, limits))).toBe(expected));

  test.for([
    ['worm', -9],
    ['rock', 9],
  ])('moving %s away parts the two', ([id, shift]) => {
    const outcome = move(id, `shift: [${shift}, 0]`);
    expect(touchedObstacles(outcome.state.table, byId(outcome.state.table.pieces, 'worm'))).toEqual([]);
    expect(tell(outcome.state.table, outcome.events[1])).toEqual({
      rule: 'moved-off',
      text: 'The exogorth no longer touches the asteroid, which can now obstruct its attacks.',
    });
  });

  test('a squadron may stand on an obstacle but not on a ship', () => {
    expect(['worm', 'near'].map((id) => moveSquadron(table, 's', byId(table.pieces, id)).ok)).toEqual([true, false]);
  });
});

describe('moving an obstacle with things on or near it', () => {
  const table = layout(
    'rock: asteroid-3, mine: {is: objective, on: rock, shift: [6, 0]}, loose: {is: objective, on: rock, shift: [0, -80]}, s: {is: X-wing, on: rock, shift: [-80, 0]}',
  );
  const [rock] = table.pieces;
  const move = (position: string, limits?, from = table) =>
    moveObstacle(from, 'rock', at(from, rock, position), limits);

  test.for([
    ['shift: [0, 0]', [6, 0]],
    ['shift: [10, 0]', [16, 0]],
    ['shift: [80, 0]', [86, 0]],
    ['shift: [80, 0], angle: 90', [80, 6]],
  ])('{%s} takes its token to %j, and no other', ([position, [x, y]]) => {
    const [, mine, loose] = stateOf(move(position)).table.pieces;
    expect([mine.x - rock.x, mine.y - rock.y]).toEqual([expect.closeTo(x), expect.closeTo(y)]);
    expect(loose).toEqual(table.pieces[2]);
  });

  test.for([{}, { reroutedBy: 'first' }])('it cannot end on another token (%j)', (limits) => {
    expect(move('on: loose', limits).refusal.culprits).toEqual(['loose']);
  });

  test.for(['X-wing', 'ship-small'])('it may stay put under an %s, but not shuffle', (is) => {
    const under = layout(`rock: asteroid-3, top: {is: ${is}, on: rock}`);
    expect(move('angle: 360', {}, under)).toMatchObject({
      state: { table: under, waiting: [] },
      events: [{ type: 'stayed' }],
    });
    for (const position of ['shift: [1, 0]', 'angle: 5'])
      expect(move(position, {}, under).refusal.culprits).toEqual(['top']);
  });

  test('only Grav Shift Reroute displaces squadrons, which the other player sets against the obstacle', () => {
    expect(move('on: s').refusal.culprits).toEqual(['s']);
    const displacement = stateOf(move('on: s', { reroutedBy: 'first' }));
    expect(displacement).toMatchObject({ by: 'second', waiting: ['s'] });
    const [spot] = suggestArrangement(displacement);
    expect(tell(table, setDown(displacement, 's', spot).events[0]).text).toBe('X-wing goes against the asteroid.');
    expect(refusalOf(setDown(displacement, 's', { x: 99, y: 99 }))).toBe('place-displace room-remains');
  });
});

test.for([
  ['touching: worm, bearing: 0', undefined],
  ['on: worm', 1],
  ['between: [worm, slug]', 2],
])('a ship that ends {%s} suffers %s damage', ([position, damage]) => {
  const table = layout(
    'worm: exogorth-1, slug: {is: exogorth-2, from: worm, gap: 30}, ship: {is: ship-small, at: [99, 99]}',
  );
  const { events } = moveShip(table, 'ship', at(table, table.pieces[2], position));
  expect(events.find(({ rule }) => rule === 'ship-damage')?.damage).toBe(damage);
});

test.for([
  ['infested-fields', ['rock']],
  ['asteroid-tactics', []],
])('%s removes the exogorths and moves %j', ([objective, toMove]) => {
  const result = removeExogorths(
    layout(`${HOSTED}, slug: {is: exogorth-2, touching: rock}, far: {is: debris-1, at: [99, 99]}`),
    objective,
  );
  expect([result.table.pieces.map(({ id }) => id), result.events[0].toMove]).toEqual([['rock', 'far'], toMove]);
});

test('the Infested Fields scene has a token on each obstacle, and legally placed exogorths', () => {
  const { table } = orThrow(
    parseSceneFile(JSON.parse(readFileSync('content/exogorth/scenes/02-infested-fields.json', 'utf8'))),
  );
  const under = table.pieces
    .filter(({ token }) => token === 'objective')
    .map((token) => touchedObstacles(table, token));
  expect(under).toEqual([['asteroid-1'], ['debris-1'], ['asteroid-2'], ['asteroid-3'], ['debris-2']]);
  expect(exogorthsOf(table).map((each) => refusalOf(placeExogorth(table, each)))).toEqual(['allowed', 'allowed']);
});
