import { failure, success, type Result } from '../../engine/common/result.ts';

export const MAX_BYTES = 1024 * 1024;
export const TOO_LARGE = 'it holds more than the limit of 1 MB';

export function parseJson(text: string): Result<unknown> {
  try {
    return success(JSON.parse(text));
  } catch (error) {
    return failure(`it is not valid JSON (${(error as Error).message})`);
  }
}

/** Reads a file that the user chose. The caller checks its shape. */
export async function readJsonFile(file: Blob): Promise<Result<unknown>> {
  if (file.size > MAX_BYTES) return failure(TOO_LARGE);
  try {
    return parseJson(new TextDecoder('utf-8', { fatal: true }).decode(await file.arrayBuffer()));
  } catch {
    return failure('it could not be read as UTF-8 text; save it as UTF-8 and try again');
  }
}
