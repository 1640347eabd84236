/** The keys that lead to a part of some JSON data. */
export type Path = readonly (string | number)[];

/** For data that may be malformed: undefined where the path leads nowhere. */
export function valueAt(data: unknown, path: Path): unknown {
  return path.reduce((value, key) => (value instanceof Object ? Reflect.get(value, key) : undefined), data);
}
