import { base64urlnopad } from '@scure/base';
import { failure, type Result } from '../../engine/common/result.ts';
import { MAX_BYTES, parseJson, TOO_LARGE } from './json.ts';

// The zlib wrapper carries a checksum, so a damaged link cannot pass for another.
const FORMAT = 'deflate';
const DAMAGED = 'it is damaged or was cut short when it was copied';
const MOST_WORDS_AFTER = 12;
const MOST_MARKS_AFTER = 3;

/** Packs data for a URL fragment: JSON, compressed, in base64url. */
export async function packLink(data: unknown): Promise<string> {
  const stream = new Blob([JSON.stringify(data)]).stream().pipeThrough(new CompressionStream(FORMAT));
  return base64urlnopad.encode(new Uint8Array(await new Response(stream).arrayBuffer()));
}

async function inflate(packed: string): Promise<Result<unknown>> {
  let size = packed.length > MAX_BYTES ? Infinity : 0;
  const limit = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, controller) {
      size += chunk.length;
      if (size > MAX_BYTES) controller.error(new RangeError());
      else controller.enqueue(chunk);
    },
  });
  try {
    if (size > MAX_BYTES) throw new RangeError();
    const bytes = base64urlnopad.decode(packed);
    // Small pieces, because each one is inflated whole before the limit sees any of it.
    const pieces = new ReadableStream<BufferSource>({
      start(controller) {
        for (let at = 0; at < bytes.length; at += 1024) controller.enqueue(bytes.slice(at, at + 1024));
        controller.close();
      },
    });
    return parseJson(await new Response(pieces.pipeThrough(new DecompressionStream(FORMAT)).pipeThrough(limit)).text());
  } catch {
    return failure(size > MAX_BYTES ? TOO_LARGE : DAMAGED);
  }
}

/** Where a link may end: a space may be a wrapped line or the next word, and `_` or `-` may be the message's own. */
function possibleLinks(text: string): Set<string> {
  const words = text.trim().split(/\s+/);
  const joined = [words.length, ...words.slice(0, MOST_WORDS_AFTER).map((_, at) => at + 1)].map((count) =>
    words.slice(0, count).join(''),
  );
  const marks = Array.from({ length: MOST_MARKS_AFTER + 1 }, (_, count) => new RegExp(`[_-]{${count}}$`));
  return new Set(joined.flatMap((link) => marks.map((mark) => link.replace(mark, ''))));
}

/** Reverses `packLink`, giving up as soon as the data passes the size limit. The caller checks its shape. */
export async function unpackLink(packed: string): Promise<Result<unknown>> {
  for (const link of possibleLinks(packed)) {
    const data = await inflate(link);
    if (data.ok || data.message !== DAMAGED) return data;
  }
  return failure(DAMAGED);
}
