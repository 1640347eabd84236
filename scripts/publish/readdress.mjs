import { createHash } from 'node:crypto';
import { PLACEHOLDER } from './address.mjs';

const BASE = PLACEHOLDER.base.slice(0, -1);
const INLINE_CODE = /<(script|style)\b[^>]*>(.*?)<\/\1>/gs;

/** @param {string} code */
const policyHash = (code) => createHash('sha256').update(code).digest('base64');

/**
 * A built file with the real address in place of the placeholder.
 * @param {Buffer} file
 * @param {import('./address.mjs').Address} address
 * @returns {Buffer}
 */
export function readdress(file, { base, origin = '' }) {
  if (!file.includes(BASE)) return file;
  /** @param {string} text */
  const fill = (text) => text.replaceAll(PLACEHOLDER.origin, origin).replaceAll(BASE, base.slice(0, -1));
  let text = file.toString();
  if (!origin) text = text.replace(/<link rel="canonical"[^>]*>/, '');
  // The security policy allows inline code by its hash, and the font's style sheet holds an address.
  for (const [, , code] of text.matchAll(INLINE_CODE)) {
    if (code.includes(BASE)) text = text.replaceAll(policyHash(code), policyHash(fill(code)));
  }
  return Buffer.from(fill(text));
}
