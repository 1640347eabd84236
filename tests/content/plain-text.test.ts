import { expect, test } from 'vitest';
import { parseMdx, plainText } from '../../src/site/content/mdx.ts';

test.each([
  ['bare phrases', 'Do one:\n\n- sway\n- change course\n\nThen stop.', 'Do one: sway; change course. Then stop.'],
  ['sentences', '1. Move.\n2. Act!', 'Move. Act!'],
])('a list of %s reads as one line', (_, source, text) => {
  expect(plainText(parseMdx(source), String)).toBe(text);
});
