import { deflateSync } from 'node:zlib';
import { randomBelow, seedRandom } from '../../src/engine/common/random.ts';

const OBSTACLES = [
  ['exogorth-1', 390, 420],
  ['exogorth-2', 545, 480],
  ['asteroid-3', 336, 405],
  ['debris-2', 606, 495],
  ['asteroid-1', 385, 490],
  ['asteroid-2', 560, 390],
  ['debris-1', 470, 365],
  ['station', 490, 590],
] as const;
const DEFENSES = [['brace', 'scatter'], ['brace', 'brace'], [], []];

/**
 * The address of 2 exogorths, 6 obstacles and 10 ships, with the squadrons scattered over the middle, many of them in
 * range. It is a version 1 link, which the release opens too.
 */
export function battlePath(squadronCount: number) {
  let random = seedRandom('bench');
  const below = (bound: number) => {
    const [value, next] = randomBelow(random, bound);
    random = next;
    return value;
  };
  const ships = Array.from({ length: 10 }, (_, index) => ({
    id: `ship-${index}`,
    token: ['ship-small', 'ship-medium', 'ship-large'][index % 3],
    x: 465 + 230 * Math.cos(index * 0.628),
    y: 455 + 210 * Math.sin(index * 0.628),
    angle: below(360),
  }));
  const pieces = [...OBSTACLES.map(([token, x, y]) => ({ id: token, token, x, y, angle: 0 })), ...ships];
  const spots = [{ x: 465, y: 450 }];
  while (spots.length < squadronCount) {
    const spot = { x: 280 + below(370), y: 290 + below(330) };
    // Nothing may cover what is to be dragged.
    if ([pieces[0], pieces[6], spots[0]].every(({ x, y }) => Math.hypot(x - spot.x, y - spot.y) > 45)) spots.push(spot);
  }
  const squadrons = spots.map((spot, index) => ({
    ...spot,
    id: `squadron-${index}`,
    name: `Squadron ${index}`,
    owner: index % 2 ? 'second' : 'first',
    hull: 3 + (index % 3),
    maxHull: 3 + (index % 3),
    defense: DEFENSES[index % DEFENSES.length].map((type) => ({ type, state: 'ready' })),
  }));
  const scene = {
    version: 1,
    name: 'Battle',
    edition: '1.5',
    area: { width: 914.4, height: 914.4 },
    pieces,
    squadrons,
  };
  return `exogorth/calculator/#scene=${deflateSync(JSON.stringify(scene)).toString('base64url')}`;
}
