/** A generator's whole state: one 32-bit number, so it can be saved with a game. */
export type RandomState = number;

/** Any text is a seed (FNV-1a). Saved games rely on this and on `randomBelow` never changing. */
export function seedRandom(seed: string): RandomState {
  let hash = 0x811c9dc5;
  for (let index = 0; index < seed.length; index++) hash = Math.imul(hash ^ seed.charCodeAt(index), 0x01000193);
  return hash >>> 0;
}

/** A whole number from 0 to `bound - 1`, and the next state (SplitMix32). */
export function randomBelow(state: RandomState, bound: number): [value: number, next: RandomState] {
  const next = (state + 0x9e3779b9) >>> 0;
  let mixed = Math.imul(next ^ (next >>> 16), 0x21f0aaad);
  mixed = Math.imul(mixed ^ (mixed >>> 15), 0x735a2d97);
  return [Math.floor((((mixed ^ (mixed >>> 15)) >>> 0) / 2 ** 32) * bound), next];
}

export function shuffle<Item>(state: RandomState, items: readonly Item[]): [shuffled: Item[], next: RandomState] {
  const left = [...items];
  const shuffled: Item[] = [];
  let next = state;
  while (left.length > 0) {
    const [index, after] = randomBelow(next, left.length);
    shuffled.push(...left.splice(index, 1));
    next = after;
  }
  return [shuffled, next];
}
