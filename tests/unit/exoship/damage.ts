/** Every dotted path into some JSON data. */
export function pathsIn(value: unknown): string[] {
  if (!(value instanceof Object)) return [];
  return Object.entries(value).flatMap(([key, part]) => [key, ...pathsIn(part).map((rest) => `${key}.${rest}`)]);
}

/** A copy of the data with one part set to `value`. */
export function changed(data: object, path: string, value: unknown) {
  const copy = structuredClone(data);
  const keys = path.split('.');
  keys.slice(0, -1).reduce((part, key) => part[key], copy)[keys.at(-1)] = value;
  return copy;
}
