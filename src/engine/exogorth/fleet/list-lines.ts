/** One line of a fleet list, taken apart. Nothing here knows a card. */
export interface ListLine {
  /** As it was written, for showing to the reader. */
  text: string;
  /** What is left without the marks, the count and the cost. */
  name: string;
  /** The word before a colon, in lower case: "commander", "squadrons". */
  label?: string;
  /** How it starts: with a bullet or an indent, with a row number, or with the `=` of a sum. */
  mark?: 'bullet' | 'row' | 'sum';
  count?: number;
  /** The count was followed by an x, which may be the start of "X wing". */
  times?: boolean;
  /** The last number in its brackets. */
  cost?: number;
  /** Its brackets hold a ship's "44 + 11", or a title's "398/400". */
  costForm?: 'ship' | 'title';
}

const LONGEST_LINE = 400;
const COST = /[([]\s*(\d[\d\s+:/x×*=]{0,24}?)\s*!?\s*(?:p(?:oin)?ts?\.?)?\s*!?\s*[)\]]|\b(\d{1,3})\s*p(?:oin)?ts?\b/i;
const BULLETS = '•·∙●◦▪‣⁃\uf0b7\ufffd?';
const ROW_NUMBER = new RegExp(`^\\d{1,3}\\s*(?:[${BULLETS}]|[.)](?=\\s))\\s*`);
const BULLET = new RegExp(`^[${BULLETS}+*\\-–—]+\\s*`);
const LABEL =
  /^(?:(?:fleet|list|assault|defen[cs]e|navigation|campaign|skirmish) )?(name|title|fleet|faction|author|version|game ?mode|description|notes?|points|commander|ships?|upgrades?|squad(?:ron)?s?|objectives?|assault|defen[cs]e|navigation|campaign|skirmish|https?)\s*(?:\([^()]*\))?\s*:\s*/i;
const HEADING = /^[\W_]*(squad(?:ron)?s?|ships?|objectives?)\s*(?:[([][^()]*[)\]])?[\W_]*$/i;

/** Takes away what a forum, a chat or a wrong encoding adds to a list. */
function unwrapped(text: string): string {
  return text
    .replace(/â€¢|Â·|&bull;|&#8226;/g, '•')
    .replace(/<br\s?\/?>|<\/(?:p|li|div)>/gi, '\n')
    .replace(/<\/?[a-z][^<>]{0,200}>|\[\/?(?:b|i|u|url|size|color|quote|code)(?:=[^\]]{0,200})?\]/gi, '')
    .replace(/\*\*|__|`|[\u200b-\u200f\u2060\ufeff]/g, '')
    .replace(/&nbsp;|[^\S\r\n\u2028\u2029]/g, ' ')
    .replace(/&quot;/g, '"');
}

/** A list that lost its line breaks gets them back, after each cost and sum and around the squadrons' heading. */
function rebroken(line: string): string[] {
  const costs = /\(\s?\d[\d +:/x]{0,20}(?:points?)?\)/g;
  if ((line.match(costs)?.length ?? 0) < 2) return [line];
  return line
    .replace(costs, '$&\n')
    .replace(/= ?\d+ (?:points|total \w+ cost)|squadrons:/gi, '\n$&\n')
    .split('\n')
    .map((part) => part.replace(/^[ ,;]+/, ''));
}

function costOf(rest: string): Pick<ListLine, 'name' | 'cost' | 'costForm'> & { after: string } {
  const found = COST.exec(rest);
  if (!found) return { name: rest, after: '' };
  const figures = found[1] ?? found[2] ?? '';
  return {
    name: rest.slice(0, found.index),
    after: rest.slice(found.index + found[0].length),
    cost: Number(figures.match(/\d+/g)?.at(-1)),
    costForm: figures.includes('/') ? 'title' : figures.includes('+') ? 'ship' : undefined,
  };
}

function takeApart(written: string, indented: boolean): ListLine {
  const text = written.trim().slice(0, LONGEST_LINE);
  const heading = HEADING.exec(text)?.[1];
  if (heading) return { text, name: '', label: heading.toLowerCase() };
  if (/^(=|total\b)/i.test(text)) return { text, name: '', mark: 'sum' };
  const start = ROW_NUMBER.exec(text) ?? BULLET.exec(text);
  const mark = start ? (ROW_NUMBER.test(text) ? 'row' : 'bullet') : indented ? 'bullet' : undefined;
  const unmarked = text.slice(start?.[0].length);
  const labelled = LABEL.exec(unmarked);
  const { name, after, ...cost } = costOf(unmarked.slice(labelled?.[0].length));
  const before = /^\(?(\d{1,6})\)?(?:\s*([x×*])(?!-)\s*|\s+)(?=\S)/i.exec(name);
  const behind = /\s\(?[x×]\s?(\d{1,6})\)?\s*$/i.exec(` ${after.trim() ? after : name}`);
  const count = before?.[1] ?? behind?.[1];
  const bare = name.slice(before?.[0].length, behind && !after.trim() ? behind.index : undefined);
  return {
    text,
    name: `${bare} ${/^\s*\[[^\]]*\]/.exec(after)?.[0] ?? ''}`.trim(),
    label: labelled?.[1]?.toLowerCase(),
    mark,
    count: count === undefined ? undefined : Number(count),
    times: Boolean(before?.[2]),
    ...cost,
  };
}

/** The lines that hold anything. */
export function listLines(list: string): ListLine[] {
  const lines = unwrapped(list)
    .split(/[\r\n\u2028\u2029]/)
    .map((line) => line.replace(/^(?: ?>)+ ?/, ''))
    .flatMap(rebroken)
    .filter((line) => /[\p{L}\d=]/u.test(line));
  const indents = lines.map((line) => line.search(/\S/));
  const margin = indents.reduce((least, indent) => Math.min(least, indent), Infinity);
  return lines.map((line, at) => takeApart(line, (indents[at] ?? 0) > margin + 1));
}
