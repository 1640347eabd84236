import { decompress } from 'fzstd';

const LINE_END = 10;

/** The files of a pack, by path. */
export function unpack(packed: ArrayBuffer): [string, Response][] {
  const bytes = decompress(new Uint8Array(packed));
  let offset = bytes.indexOf(LINE_END) + 1;
  const list: { path: string; type?: string; size: number }[] = JSON.parse(
    new TextDecoder().decode(bytes.subarray(0, offset)),
  );
  return list.map(({ path, type = 'application/octet-stream', size }) => [
    path,
    new Response(bytes.slice(offset, (offset += size)), { headers: { 'Content-Type': type } }),
  ]);
}
