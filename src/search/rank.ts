import { getOrMake } from '../engine/common/cached.ts';
import type { Entry, Result } from './library.ts';
import { KINDS } from './model.ts';
import type { Cue } from './question.ts';

/** A cue that has been looked up. */
export interface Clue extends Cue {
  results: ReadonlyMap<string, Result>;
  /** Its emphasis times its rarity. */
  weight: number;
}

export interface Match extends Entry {
  id: string;
  /** How well its words match, where 1 is a strong match for every one. */
  score: number;
  /** What its game multiplies any score by. */
  gameWorth: number;
  /** The summed weight of the clues that it has. */
  evidence: number;
}

/** The most that Pagefind gives a word, for each unit of its rarity. */
const FULL_SCORE = 3;
/** For two words that stand together as they do in the question, and for a title that opens with all the words. */
const BONUS = { inOrder: 0.55, opening: 0.2 };
const FAVOURED_WORTH = 1.08;
/** A game is marked down for each word that it lacks: by up to `most`, when `share` of all records have the word. */
const OTHER_GAME = { most: 0.4, share: 0.05 };

export const totalWeight = (clues: readonly Clue[]): number => clues.reduce((total, { weight }) => total + weight, 0);

export function clueOf(cue: Cue, results: readonly Result[], size: number): Clue {
  const rarity = Math.log(1 + size / (results.length + size / 200));
  return { ...cue, results: new Map(results.map((result) => [result.id, result])), weight: cue.emphasis * rarity };
}

function gameWorth(game: string, clues: readonly Clue[], entries: ReadonlyMap<string, Entry>): number {
  return clues
    .filter(({ results }) => ![...results.keys()].some((id) => entries.get(id)?.game === game))
    .map(({ results }) => 1 - OTHER_GAME.most * Math.min(1, results.size / entries.size / OTHER_GAME.share))
    .reduce((product, each) => product * each, 1);
}

/** The sum of Pagefind's scores, times the root of the share of the question that the record covers. */
function fitOf(id: string, clues: readonly Clue[]): Pick<Match, 'score' | 'evidence'> {
  let [sum, evidence, opening] = [0, 0, 0];
  for (const [index, { results, emphasis, weight }] of clues.entries()) {
    const [result, before] = [results.get(id), clues[index - 1]];
    if (!result) continue;
    sum += (emphasis * result.score) / FULL_SCORE;
    evidence += weight;
    if (result.words.some((place) => place <= clues.length)) opening++;
    if (before?.results.get(id)?.words.some((place) => result.words.includes(place + 1)))
      sum += (BONUS.inOrder * (weight + before.weight)) / 2;
  }
  const total = totalWeight(clues);
  const bonus = opening === clues.length ? BONUS.opening : 0;
  return { evidence, score: (sum / total) * Math.sqrt(evidence / total) + bonus };
}

export const standing = ({ score, kind, gameWorth }: Match): number => score * KINDS[kind].worth * gameWorth;

/** Every record that has any clue, best first. */
export function rank(clues: readonly Clue[], entries: ReadonlyMap<string, Entry>, favoured?: string): Match[] {
  const games = new Map<string, number>();
  const worthOf = (game: string): number => gameWorth(game, clues, entries) * (game === favoured ? FAVOURED_WORTH : 1);
  return [...entries]
    .filter(([id]) => clues.some(({ results }) => results.has(id)))
    .map(([id, entry]) => ({ ...entry, id, ...fitOf(id, clues), gameWorth: getOrMake(games, entry.game, worthOf) }))
    .sort((one, other) => standing(other) - standing(one));
}
