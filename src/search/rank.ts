import type { Kind, Outline } from './model.ts';

/** A term of the query, and its positions in each record that has it, by the record's place. */
export interface Clue {
  term: string;
  weight: number;
  positions: Map<number, number[]>;
}

export interface Match {
  place: number;
  outline: Outline;
  score: number;
  /** The summed weight of the clues that it has. */
  evidence: number;
  /** Whether the query is its title or an alias, word for word. */
  isNamed: boolean;
}

/** What a term is worth in each part of a record. */
const WORTH = { title: 3, alias: 2, ask: 1, answer: 0.7, note: 0.25 };
/** BM25's k1 and b, and a usual number of terms in a record. */
const BM25 = { saturation: 1.2, lengthEffect: 0.5, usualLength: 60 };
/** Added to the BM25 score, which runs from 0 to 1. */
const BONUS = { closestPhrase: 0.45, wordOrder: 0.15, title: 0.6, alias: 0.15 };
const KIND_FACTOR: Record<Kind, number> = { rule: 1, ruling: 0.97, term: 0.85, card: 0.85, example: 0.8 };
const FAVOURED_FACTOR = 1.08;
/** A game is marked down for each term that it lacks: by up to `most`, when `share` of all records have the term. */
const OTHER_GAME = { most: 0.4, share: 0.05 };

export function totalWeight(clues: readonly Clue[]): number {
  return clues.reduce((total, { weight }) => total + weight, 0);
}

/** Which phrase a position falls in. The notes come after the last. */
function phraseAt({ lengths }: Outline, position: number): number {
  let end = 0;
  const phrase = lengths.findIndex((length) => position < (end += length));
  return phrase < 0 ? lengths.length : phrase;
}

function worthOf({ names, lengths }: Outline, phrase: number): number {
  if (phrase < names) return phrase === 0 ? WORTH.title : WORTH.alias;
  if (phrase < lengths.length - 1) return WORTH.ask;
  return phrase < lengths.length ? WORTH.answer : WORTH.note;
}

/** Scores a record by BM25 over its parts, by the phrase most like the query, and by words in the query's order. */
function matchOf(outline: Outline, place: number, clues: readonly Clue[]): Match {
  const { kind, names, lengths, weights } = outline;
  const relativeLength = lengths.reduce((total, length) => total + length) / BM25.usualLength;
  const saturation = BM25.saturation * (1 + BM25.lengthEffect * (relativeLength - 1));
  const inPhrases = new Map<number, Clue[]>();
  let [words, order, evidence] = [0, 0, 0];
  for (const [index, clue] of clues.entries()) {
    const positions = clue.positions.get(place);
    if (!positions) continue;
    let frequency = 0;
    for (const position of positions) {
      const phrase = phraseAt(outline, position);
      frequency += worthOf(outline, phrase);
      if (phrase < lengths.length) inPhrases.set(phrase, [...(inPhrases.get(phrase) ?? []), clue]);
    }
    words += (clue.weight * frequency) / (frequency + saturation);
    evidence += clue.weight;
    const before = clues[index - 1];
    const leadsIn = (at: number): boolean =>
      positions.includes(at + 1) && phraseAt(outline, at) === phraseAt(outline, at + 1);
    if (before?.positions.get(place)?.some(leadsIn)) order += (clue.weight + before.weight) / 2;
  }

  let [closest, named] = [0, 0];
  for (const [phrase, shared] of inPhrases) {
    const weight = totalWeight(shared);
    closest = Math.max(closest, weight * Math.sqrt(weight / Math.max(weight, weights[phrase] ?? 0)));
    if (phrase >= names || shared.length !== clues.length || shared.length !== lengths[phrase]) continue;
    // A term or a card gives way to the rule that it names.
    named = Math.max(named, phrase === 0 && kind !== 'term' && kind !== 'card' ? BONUS.title : BONUS.alias);
  }
  const fit = (words + BONUS.closestPhrase * closest + BONUS.wordOrder * order) / totalWeight(clues);
  return { place, outline, evidence, isNamed: named > 0, score: (fit + named) * KIND_FACTOR[kind] };
}

/** Every record that has any clue, best first. */
export function rank(outlines: readonly Outline[], allClues: readonly Clue[], favoured?: string): Match[] {
  const clues = allClues.filter(({ positions }) => positions.size > 0);
  const matches = outlines.flatMap((outline, place) =>
    clues.some(({ positions }) => positions.has(place)) ? [matchOf(outline, place, clues)] : [],
  );
  for (const game of new Set(matches.map(({ outline }) => outline.game))) {
    const ofGame = matches.filter(({ outline }) => outline.game === game);
    const factor = clues
      .filter(({ positions }) => !ofGame.some(({ place }) => positions.has(place)))
      .map(({ positions }) => 1 - OTHER_GAME.most * Math.min(1, positions.size / outlines.length / OTHER_GAME.share))
      .reduce((product, each) => product * each, game === favoured ? FAVOURED_FACTOR : 1);
    for (const match of ofGame) match.score *= factor;
  }
  return matches.sort((one, other) => other.score - one.score);
}
