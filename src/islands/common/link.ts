import { base64urlnopad } from '@scure/base';
import { failure, type Result } from '../../engine/common/result.ts';
import { MAX_BYTES, parseJson, TOO_LARGE } from './json.ts';

// The zlib wrapper carries a checksum, so a damaged link cannot pass for another.
const FORMAT = 'deflate';

/** Packs data for a URL fragment: JSON, compressed, in base64url. */
export async function packLink(data: unknown): Promise<string> {
  const stream = new Blob([JSON.stringify(data)]).stream().pipeThrough(new CompressionStream(FORMAT));
  return base64urlnopad.encode(new Uint8Array(await new Response(stream).arrayBuffer()));
}

/** Reverses `packLink`, giving up as soon as the data passes the size limit. The caller checks its shape. */
export async function unpackLink(packed: string): Promise<Result<unknown>> {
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
    // Mail and chat programs wrap long links and leave the sentence's punctuation on the end.
    const bytes = base64urlnopad.decode(packed.replace(/\s/g, '').replace(/[.,;:!?)\]>]{1,4}$/, ''));
    // Small pieces, because each one is inflated whole before the limit sees any of it.
    const pieces = new ReadableStream<BufferSource>({
      start(controller) {
        for (let at = 0; at < bytes.length; at += 1024) controller.enqueue(bytes.slice(at, at + 1024));
        controller.close();
      },
    });
    return parseJson(await new Response(pieces.pipeThrough(new DecompressionStream(FORMAT)).pipeThrough(limit)).text());
  } catch {
    return failure(size > MAX_BYTES ? TOO_LARGE : 'it is damaged or was cut short when it was copied');
  }
}

/** The `key=value` pairs of the address's fragment. Call it after mount. */
export function fragmentParams(): URLSearchParams {
  return new URLSearchParams(location.hash.slice(1));
}
