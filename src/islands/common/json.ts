import { failure, success, type Result } from '../../engine/common/result.ts';

export const MAX_BYTES = 1024 * 1024;
const tooLarge = (megabytes: number): string => `it holds more than the limit of ${megabytes} MB`;
export const TOO_LARGE = tooLarge(1);

export function parseJson(text: string): Result<unknown> {
  try {
    return success(JSON.parse(text));
  } catch (error) {
    return failure(`it is not valid JSON (${(error as Error).message})`);
  }
}

/** Reads a file that the user chose, as a `kind` such as "deck". The caller checks its shape. */
export async function readJsonFile(file: Blob, kind: string, megabytes = 1): Promise<Result<unknown>> {
  if (file.size > megabytes * MAX_BYTES) return failure(tooLarge(megabytes));
  const text = (await file.text()).trim();
  if (!text) return failure('it is empty');
  if (!text.startsWith('{'))
    return failure(`it is not a ${kind} file, which is JSON in UTF-8, as this page exports it`);
  return text.includes('\uFFFD')
    ? failure('some of its letters are not UTF-8; save it as UTF-8 and try again')
    : parseJson(text);
}
