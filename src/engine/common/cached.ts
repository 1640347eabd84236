/** What a map holds under `key`, which is made and put there the first time. */
export function getOrMake<Key, Value>(
  map: { has(key: Key): boolean; get(key: Key): Value | undefined; set(key: Key, value: Value): unknown },
  key: Key,
  make: (key: Key) => Value,
): Value {
  const held = map.get(key);
  if (held !== undefined || map.has(key)) return held as Value;
  const made = make(key);
  map.set(key, made);
  return made;
}

/** Remembers a result for as long as its argument lives. Tables and decks are immutable, so identity is enough. */
export function cached<Key extends object, Value>(make: (key: Key) => Value): (key: Key) => Value {
  const made = new WeakMap<Key, Value>();
  return (key) => getOrMake(made, key, make);
}
