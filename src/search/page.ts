import type { Answer, Kind, SearchRecord } from './model.ts';
import type { Reader } from './terms.ts';
import { stemsOf, wordsOf } from './words.ts';

// A record goes to Pagefind as a small page, and comes back as a fragment. Its text is
// "title ¶ answer ¶ alias ¦ alias ¶ ask ¦ ask ¶ notes". Pagefind would index metadata as words, so the rest is in
// its address.

const WEIGHTS = { title: 3, answer: 0.7, alias: 2, ask: 1, note: 0.25 };

/** What we use of a Pagefind fragment. */
export interface Fragment {
  url: string;
  content: string;
  filters: Record<string, string[]>;
}

export interface Piece {
  text: string;
  marked: boolean;
}

/** A record as it comes back. Its aliases and asks are in the site's own words. */
export interface Page extends Answer {
  aliases: string[][];
  asks: string[][];
}

const escaped = (text: string): string => text.replace(/[&<>"]/g, (sign) => `&#${sign.charCodeAt(0)};`);
const tidy = (text: string): string => text.replace(/[\s¶¦]+/g, ' ').trim();

/** The runs of text that are indexed, each with its weight. */
function runsOf({ title, text, aliases, asks, notes }: SearchRecord, { reword }: Reader): [string, number][] {
  const reworded = (phrases: string[]): string =>
    [...new Set(phrases.map((phrase) => reword(phrase).join(' ')))].filter(Boolean).join(' ¦ ');
  // Shown text stays as it is written, so the words that its synonyms are read as come after it.
  function implied(shown: string): string {
    const written = new Set(stemsOf(shown.split(' ').map((word) => wordsOf(word).join(''))));
    return [...new Set(reword(shown))].filter((word) => !written.has(stemsOf([word]).join())).join(' ');
  }
  const noted = tidy(notes.join(' '));
  return [
    [`${tidy(title)} ¶`, WEIGHTS.title],
    [`${tidy(text)} ¶`, WEIGHTS.answer],
    [`${reworded(aliases)} ¶`, WEIGHTS.alias],
    [`${reworded(asks)} ¶`, WEIGHTS.ask],
    [`${noted} ¦ ${implied(noted)} ¦`, WEIGHTS.note],
    [implied(title), WEIGHTS.title],
    [implied(text), WEIGHTS.answer],
  ];
}

export function fileOf(record: SearchRecord, place: number, reader: Reader): { url: string; content: string } {
  const { game, kind, path, badge, rules, figures } = record;
  const filters = `<meta data-pagefind-filter="game:${game}"><meta data-pagefind-filter="kind:${kind}">`;
  const runs = runsOf(record, reader).map(
    ([run, weight]) => `<span data-pagefind-weight="${weight}">${escaped(run)}</span>`,
  );
  return {
    // Pagefind keeps one page for each address, and records can share a path.
    url: `/${place}?${new URLSearchParams({ path, rules: rules.join(' '), ...badge, ...(figures && { figures }) })}`,
    content: `<html lang="en"><head>${filters}</head><body>${runs.join(' ')}</body></html>`,
  };
}

export function pageOf({ url, content, filters }: Fragment): Page {
  const [title = '', text = '', aliases = '', asks = ''] = content.split('¶').map((part) => part.trim());
  const phrases = (part: string): string[][] => (part ? part.split(' ¦ ').map((phrase) => phrase.split(' ')) : []);
  const { path = '', rules, figures, label, tone = '' } = Object.fromEntries(new URLSearchParams(url.split('?')[1]));
  return {
    title,
    text,
    figures,
    path,
    game: String(filters.game),
    kind: String(filters.kind) as Kind,
    badge: label ? { label, tone } : undefined,
    rules: rules ? rules.split(' ') : [],
    aliases: phrases(aliases),
    asks: phrases(asks),
  };
}

/** The title and the answer in pieces, marked at the places where Pagefind found a word. */
export function markedParts({ title, text }: Answer, places: ReadonlySet<number>): { title: Piece[]; text: Piece[] } {
  function marked(shown: string, first: number): Piece[] {
    const pieces: Piece[] = [];
    let done = 0;
    for (const [place, word] of [...shown.matchAll(/\S+/g)].entries()) {
      const letters = places.has(first + place) && /[\p{L}\p{N}](.*[\p{L}\p{N}])?/u.exec(word[0]);
      if (!letters) continue;
      pieces.push(
        { text: shown.slice(done, word.index + letters.index), marked: false },
        { text: letters[0], marked: true },
      );
      done = word.index + letters.index + letters[0].length;
    }
    return [...pieces, { text: shown.slice(done), marked: false }];
  }
  return { title: marked(title, 0), text: marked(text, title.split(' ').length + 1) };
}
