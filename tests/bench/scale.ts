import { globSync, readFileSync, writeFileSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { content } from '../../src/site/content/load.ts';

/** Repeats every chapter, ruling, example, puzzle and term of a project's copy under new ids. */
export function multiplyContent(root: string, times: number) {
  const ruleIds = content().rules.map(({ id }) => id);
  const ruleKey = new RegExp(`^(${ruleIds.join('|')}):`, 'gm');
  for (const file of globSync(`${root}/content/*/{{rules,rulings,examples,puzzles}/*,glossary.yaml}`)) {
    const text = readFileSync(file, 'utf8');
    const copies = Array.from({ length: times - 1 }, (_, index) => index + 1);
    if (file.endsWith('glossary.yaml')) {
      writeFileSync(
        file,
        [text, ...copies.map((copy) => text.replace(/^(- id: [\w-]+)/gm, `$1-copy${copy}`))].join('\n'),
      );
      continue;
    }
    for (const copy of copies) {
      const suffix = `-copy${copy}`;
      const name = basename(file)
        .replace(/^\d+/, (number) => String(Number(number) + 100 * copy))
        .replace('.', `${suffix}.`);
      const renamed = file.endsWith('.mdx')
        ? text
            .replace(/(<(?:Rule|Example)\s+id="[\w-]+|^example: [\w-]+|^##+ .*)/gm, `$1${suffix}`)
            .replace(/^rules: \[.*\]/m, (line) => line.replace(/([\w-]+)(?=[,\]])/g, `$1${suffix}`))
        : file.endsWith('.asks.yaml')
          ? text.replace(ruleKey, `$1${suffix}:`)
          : text;
      writeFileSync(join(dirname(file), name), renamed);
    }
  }
}
