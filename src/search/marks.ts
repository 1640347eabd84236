import { plainWord, WORD, type TermReader } from './terms.ts';

export interface Piece {
  text: string;
  marked: boolean;
}

/** Cuts a text into pieces, marking the words that are read as one of the terms: "worm" marks "exogorth". */
export function marked(text: string, terms: ReadonlySet<string>, reader: TermReader): Piece[] {
  const words = [...text.matchAll(WORD)];
  const pieces: Piece[] = [];
  let done = 0;
  for (const { term, start, end } of reader.spans(words.map(([word]) => plainWord(word)))) {
    const [first, last] = [words[start], words[end - 1]];
    if (!terms.has(term) || !first || !last || first.index < done) continue;
    pieces.push({ text: text.slice(done, first.index), marked: false });
    done = last.index + last[0].length;
    pieces.push({ text: text.slice(first.index, done), marked: true });
  }
  return [...pieces, { text: text.slice(done), marked: false }].filter((piece) => piece.text);
}
