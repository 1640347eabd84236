import { stem } from 'porter2';
import type { Meaning, Reader } from './terms.ts';
import { wordsOf } from './words.ts';

/** What a word counts for when its sentence only sets the scene, and when it is one of the light words. */
const EMPHASIS = { background: 0.5, light: 0.6 };
const FEW_WORDS = 3;

export interface Sentence {
  text: string;
  /** Whether it asks, and does not just set the scene. */
  asks: boolean;
}

/** Something to look up. */
export interface Cue {
  /** What it is known by: a word's stem, or else the text itself. */
  term: string;
  text: string;
  /** A `quote` or a `name` is matched whole. An `echo` is a word as typed, before its synonym, and is only marked. */
  role: 'word' | 'quote' | 'name' | 'echo';
  emphasis: number;
  /** Whether it only shades a question, as "when" does. */
  isLight: boolean;
}

const OPENS_A_QUESTION =
  /^\W*((so|and|but|or|also|now) )?(who|what|when|where|why|how|which|can|could|do|does|did|is|are|am|may|must|will|would|should)\b|\b(question is|wondering|not sure|unsure)\b/i;

export function sentencesOf(text: string): Sentence[] {
  const sentences = text
    .split(/(?<=[.?!;])(?<!\b(?:vs|e\.g|i\.e)\.)\s+|\n/)
    .map((each) => ({ text: each, asks: each.includes('?') || OPENS_A_QUESTION.test(each) }));
  return sentences.some(({ asks }) => asks) ? sentences : sentences.map((each) => ({ ...each, asks: true }));
}

function quotesIn(text: string): string[] {
  const quotes = [...text.matchAll(/["“„]([^"“”„]+)["“”]/g)].map(([, quote = '']) => quote.trim());
  return quotes.filter((quote) => wordsOf(quote).length > 1);
}

/** The terms that a meaning is compared by. */
export function termsOf({ words, typed, name, isIndividual }: Meaning): string[] {
  return [...(isIndividual ? typed : words).map((word) => stem(word)), ...(name && !isIndividual ? [name] : [])];
}

/** What to look up for a question, in its order, each with the stress that the question lays on it. */
export function cuesOf(text: string, reader: Reader): Cue[] {
  const cues = new Map<string, Cue>();
  function add(role: Cue['role'], text: string, stress: number): void {
    const term = role === 'word' ? stem(text) : text;
    const isLight = reader.isLight(text);
    const emphasis = Math.max(stress * (isLight ? EMPHASIS.light : 1), cues.get(role + term)?.emphasis ?? 0);
    cues.set(role + term, { term, text, role, emphasis, isLight });
  }

  const read = sentencesOf(text).flatMap(({ text, asks }) =>
    reader.meanings(wordsOf(text)).map((meaning) => ({ ...meaning, stress: asks ? 1 : EMPHASIS.background })),
  );
  for (const { words, typed, name, isIndividual, stress } of read) {
    // A name of two words counts for less than two words would.
    if (isIndividual) for (const word of typed) add('word', word, stress / Math.sqrt(typed.length));
    // The more else there is to a question, the more a name only stands for its kind.
    if (!isIndividual || read.length > FEW_WORDS) for (const word of words) add('word', word, stress);
    if (name && !isIndividual) add('name', name, stress / read.length);
    if (!name && String(typed) !== String(words)) add('echo', typed.join(' '), 0);
  }
  for (const quote of quotesIn(text)) add('quote', quote, 1);
  return [...cues.values()];
}
