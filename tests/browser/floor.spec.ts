import browserslist from 'browserslist';
import { browserslistToTargets, transform } from 'lightningcss';
import { globSync, readFileSync } from 'node:fs';
import { transformWithOxc } from 'vite';
import { TARGETS } from '../../src/site/build/floor.ts';
import { expect, test } from './test.ts';

const read = (pattern: string) => globSync(`dist/**/${pattern}`).map((file) => readFileSync(file, 'utf8'));

test('no built style or script, inline or in a file, is too new for the oldest browsers', async () => {
  const pages = read('*.html');
  const inline = (tag: RegExp) => new Set(pages.flatMap((html) => [...html.matchAll(tag)].map((found) => found[1])));
  const styles = [...read('*.css'), ...inline(/<style[^>]*>(.*?)<\/style>/gs)];
  const scripts = [...read('*.js'), ...inline(/<script(?: type="module")?>(.*?)<\/script>/gs)];
  expect(Math.min(styles.length, scripts.length)).toBeGreaterThan(10);

  const targets = browserslistToTargets(browserslist());
  for (const css of styles) {
    const { code } = transform({ filename: 'built.css', code: Buffer.from(css), minify: true, targets });
    const prefixed = (text: string) => new Set(text.match(/-webkit-[a-z-]+/g));
    expect(prefixed(css), 'lowering it again adds no prefix').toEqual(prefixed(String(code)));
    expect(css.match(/.{0,40}(light-dark\(|&|anchor\().{0,40}/g)).toBeNull();
  }
  expect([...inline(/ style="([^"]*light-dark[^"]*)"/g)]).toEqual([]);

  for (const script of scripts) {
    const [lowered, same] = await Promise.all(
      [TARGETS, 'esnext'].map((target) => transformWithOxc(script, 'built.js', { target, sourcemap: false })),
    );
    expect(lowered.code === same.code, script.slice(0, 200)).toBe(true);
    expect(script.match(/\b(light-dark\(|(Map|Object)\.groupBy|Promise\.withResolvers|Array\.fromAsync)/)).toBeNull();
  }
});
