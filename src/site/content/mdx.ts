import { toHtml } from 'hast-util-to-html';
import type { Nodes, Root, RootContent } from 'mdast';
import type { MdxJsxFlowElement, MdxJsxTextElement } from 'mdast-util-mdx-jsx';
import { toHast } from 'mdast-util-to-hast';
import remarkFrontmatter from 'remark-frontmatter';
import remarkGfm from 'remark-gfm';
import remarkMdx from 'remark-mdx';
import remarkParse from 'remark-parse';
import { unified } from 'unified';
import { visit } from 'unist-util-visit';

export type MdxElement = MdxJsxFlowElement | MdxJsxTextElement;

const parser = unified().use(remarkParse).use(remarkFrontmatter).use(remarkGfm).use(remarkMdx).freeze();

export const parseMdx = (text: string): Root => parser.parse(text);

export function isElement(node: Nodes): node is MdxElement {
  return node.type === 'mdxJsxFlowElement' || node.type === 'mdxJsxTextElement';
}

export function elementsNamed(tree: Nodes, name: string): MdxElement[] {
  const found: MdxElement[] = [];
  visit(tree, (node) => {
    if (isElement(node) && node.name === name) found.push(node);
  });
  return found;
}

/** Gives the words for a link that has none, such as `[](rule:sway)`. */
export type LinkNamer = (url: string) => string;

/** The prose alone: links become their words, and components and front matter go. */
function proseOf(nodes: readonly RootContent[], nameLink: LinkNamer): RootContent[] {
  return nodes.flatMap((node): RootContent[] => {
    if (isElement(node) || node.type === 'yaml' || node.type === 'mdxjsEsm') return [];
    if (!('children' in node)) return [node];
    const children = proseOf(node.children, nameLink);
    if (node.type === 'link') return children.length > 0 ? children : [{ type: 'text', value: nameLink(node.url) }];
    return children.length > 0 || node.type !== 'paragraph' ? [{ ...node, children } as RootContent] : [];
  });
}

/** Items that are bare phrases would otherwise run together. */
function punctuated(item: string, index: number, items: string[]): string {
  return /[.,;:!?]$/.test(item) ? item : `${item}${index < items.length - 1 ? ';' : '.'}`;
}

export function textOf(node: Nodes): string {
  if (node.type === 'list') return node.children.map(textOf).map(punctuated).join(' ');
  if (!('children' in node)) return 'value' in node ? node.value : ' ';
  const inline = ['paragraph', 'heading', 'emphasis', 'strong', 'link', 'tableCell'].includes(node.type);
  const separator = node.type === 'tableRow' ? ': ' : node.type === 'table' ? '. ' : ' ';
  return node.children.map(textOf).join(inline ? '' : separator);
}

export function plainText(parent: Root | MdxElement, nameLink: LinkNamer): string {
  const prose = proseOf(parent.children, nameLink);
  // A one-line component holds bare phrases, not paragraphs.
  const phrases = prose.some((node) => node.type === 'text');
  return prose
    .map(textOf)
    .join(phrases ? '' : ' ')
    .replace(/\s+/g, ' ')
    .trim();
}

export function plainHtml(parent: MdxElement, nameLink: LinkNamer): string {
  return toHtml(toHast({ type: 'root', children: proseOf(parent.children, nameLink) }));
}
