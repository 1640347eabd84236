import type * as v from 'valibot';

/** Deeper than any of our formats nests. */
const MAX_DEPTH = 12;

const plain = (key: string): string => key.trim().toLowerCase();

/** The field names of every object in a schema, by their plain form. */
function fieldsOf(part: unknown, fields = new Map<string, string>(), seen = new Set<unknown>()): Map<string, string> {
  if (typeof part !== 'object' || part === null || seen.has(part)) return fields;
  seen.add(part);
  for (const key of Object.keys((part as { entries?: object }).entries ?? {})) fields.set(plain(key), key);
  for (const inner of Object.values(part)) fieldsOf(inner, fields, seen);
  return fields;
}

/** Spells the fields of hand-written data as the schema does, so that `"Name"` is read as `"name"`. */
export function respellFields(schema: v.GenericSchema, data: unknown): unknown {
  const fields = fieldsOf(schema);
  function respell(value: unknown, depth: number): unknown {
    if (typeof value !== 'object' || value === null || depth > MAX_DEPTH) return value;
    if (Array.isArray(value)) return value.map((item) => respell(item, depth + 1));
    const entries = Object.entries(value).map(([key, item]) => [
      fields.get(plain(key)) ?? key,
      respell(item, depth + 1),
    ]);
    const respelt = Object.fromEntries(entries);
    // With two spellings of one field, the schema should refuse the stray one.
    return Object.keys(respelt).length === entries.length ? respelt : value;
  }
  return respell(data, 0);
}
