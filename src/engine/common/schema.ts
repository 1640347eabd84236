import * as v from 'valibot';
import { valueAt, type Path } from './path.ts';
import { failure, success, type Result } from './result.ts';

const MAX_MESSAGE_LENGTH = 240;

/** Turns the keys that lead to a faulty value into words, such as `founder "Ada", arrow`. */
type PlaceNamer = (path: Path) => string;

function complaint(issue: v.BaseIssue<unknown>): string {
  if (issue.expected === 'never') return 'this field is not known';
  if (issue.received === 'undefined') return 'this field is missing';
  return issue.message;
}

/** The refusal of data in a later version of its format than `known`. */
export function refuseNewer(data: unknown, known: number): Result<never> | undefined {
  const version = valueAt(data, ['version']);
  if (typeof version !== 'number' || version <= known) return undefined;
  return failure(`it is in version ${version} of the format, and this release reads version ${known}`);
}

/** Checks outside data against a schema, reporting the first fault and where it is. */
export function parseWith<Schema extends v.GenericSchema>(
  schema: Schema,
  data: unknown,
  namePlace: PlaceNamer = (path) => path.join('.'),
): Result<v.InferOutput<Schema>> {
  const result = v.safeParse(schema, data, { abortEarly: true });
  if (result.success) return success(result.output);
  const [issue] = result.issues;
  const place = namePlace((issue.path ?? []).map(({ key }) => (typeof key === 'number' ? key : String(key))));
  const message = place ? `${place}: ${complaint(issue)}` : complaint(issue);
  return failure(message.length > MAX_MESSAGE_LENGTH ? `${message.slice(0, MAX_MESSAGE_LENGTH)}…` : message);
}
