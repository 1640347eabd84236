const ESCAPES = /(%[0-9a-f]{2})+/gi;
const INVISIBLE = /\p{Cf}/gu;

function unescaped(text: string): string {
  const bytes = (run: string): Uint8Array => Uint8Array.from(run.split('%').slice(1), (hex) => parseInt(hex, 16));
  return text.replace(ESCAPES, (run) => new TextDecoder().decode(bytes(run)));
}

/** Part of an address, without the escapes and invisible characters that mail and chat programs add. */
export function unmangled(text: string): string {
  return unescaped(unescaped(text)).replace(INVISIBLE, '');
}
