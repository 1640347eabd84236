import type { Root } from 'mdast';
import { visit } from 'unist-util-visit';
import type { Check } from './check.ts';
import { lineAt, parseYaml, readFolder, type Written } from './files.ts';
import { isElement, parseMdx, textOf, type MdxElement } from './mdx.ts';
import { noteSchema } from './schemas.ts';

export type Tag = Written & { name: string; data: Record<string, unknown>; element?: MdxElement };

export interface Prose {
  id: string;
  file: string;
  front: Written;
  tree: Root;
  tags: Tag[];
  links: { url: string; words: string; place: string }[];
}

function readTree(prose: Prose, check: Check): void {
  const imports = prose.tree.children.flatMap((node) => (node.type === 'mdxjsEsm' ? node.value.split(/\W+/) : []));
  const known = prose.file.includes('/rules/') ? ['Rule', 'Note', 'Revision', 'Example'] : ['Note'];
  visit(prose.tree, (node) => {
    const place = `${prose.file}:${node.position?.start.line}`;
    if (node.type === 'link') prose.links.push({ url: node.url, words: textOf(node), place });
    if ('value' in node && /^mdx.*Expression$/.test(node.type) && /^\s*\w+\s*$/.test(node.value)) {
      if (!imports.includes(node.value.trim())) check.fault(place, `braces start code; to show them, write \\{`);
    }
    if (!isElement(node) || !node.name || !/^[A-Z]/.test(node.name)) return;
    const data = Object.fromEntries(
      node.attributes.flatMap((each) => ('name' in each ? [[each.name, each.value]] : [])),
    );
    const tag = { name: node.name, element: node, data, at: () => place };
    prose.tags.push(tag);
    if (tag.name === 'Note') check.fields(noteSchema, tag);
    if (![...known, ...imports].includes(tag.name))
      check.fault(place, `<${tag.name}> is not known here; this file may use <${known.join('>, <')}>`);
  });
}

/** Reads MDX files, and reports the faults that any of them may have, whatever it is for. */
export function readProse(pattern: string, root: string, check: Check): Prose[] {
  return readFolder(pattern, String, root).map(({ id, file, data: text }) => {
    const front = parseYaml(file, /^---\s.*?(?=^---)/ms.exec(text.startsWith('---') ? text : '')?.[0] ?? '{}');
    const prose: Prose = { id, file, front, tree: { type: 'root', children: [] }, tags: [], links: [] };
    try {
      prose.tree = parseMdx(text);
    } catch (error) {
      const { line, message } = error as Error & { line?: number };
      const advice = 'close each tag, and write \\< or \\{ for the sign itself';
      check.fault(`${file}:${line ?? /\((\d+):/.exec(message)?.[1] ?? 1}`, `${advice} (${message})`);
      // Its ids still count, or every use of them would be a fault too.
      for (const { 1: name = '', 2: id, index } of text.matchAll(/<(Rule|Example)\s+id="(.*?)"/g)) {
        prose.tags.push({ name, data: { id }, at: () => `${file}:${lineAt(text, index)}` });
      }
    }
    readTree(prose, check);
    return prose;
  });
}
