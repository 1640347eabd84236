// A game in progress: what is saved, and the positions that it has passed through.
import { success, type Result } from '../../../engine/common/result.ts';
import { deal, type Mode } from '../../../engine/exoship/rules/deal.ts';
import { itemAt, type Deck } from '../../../engine/exoship/rules/deck.ts';
import type { Outcome } from '../../../engine/exoship/rules/events.ts';
import { revealsCard } from '../../../engine/exoship/rules/forecast.ts';
import { sameMove } from '../../../engine/exoship/rules/moves.ts';
import { MAX_MOVES } from '../../../engine/exoship/formats/record-schema.ts';
import { MAX_EVENTS, replay, type GameRecord } from '../../../engine/exoship/formats/record.ts';
import type { Move } from '../../../engine/exoship/rules/state.ts';
import { parseSavedGame, type SavedGame } from './saved-game.ts';

export interface Game {
  saved: SavedGame;
  /** The start's outcome, then one for each move, undone moves included. */
  outcomes: Outcome[];
  /** What the table shows. It has events only if they are new to the player. */
  shown: Outcome;
}

export type NewGame = GameRecord & Partial<Omit<SavedGame, keyof GameRecord | 'version' | 'undone'>>;

function atRest(outcomes: readonly Outcome[], moves: number): Outcome {
  return { state: itemAt(outcomes, moves).state, beats: [] };
}

/** Reads a save or a link. */
export function openGame(data: unknown): Result<Game> {
  const parsed = parseSavedGame(data);
  if (!parsed.ok) return parsed;
  const saved = parsed.value;
  const replayed = replay({ ...saved, moves: [...saved.moves, ...saved.undone] });
  if (!replayed.ok) return replayed;
  const { outcomes } = replayed.value;
  const shown = saved.moves.length === 0 ? itemAt(outcomes, 0) : atRest(outcomes, saved.moves.length);
  return success({ saved, outcomes, shown });
}

export function beginGame(game: NewGame): Result<Game> {
  return openGame({ ...game, version: 1, undone: [] });
}

/** A seed is read aloud and retyped, so letter case and stray spaces do not count. An empty one is drawn at random. */
export function dealtGame(deck: Deck, mode: Mode, typedSeed = ''): NewGame {
  const seed = typedSeed.trim().toLowerCase().replace(/\s+/g, ' ') || Math.random().toString(36).slice(2, 8);
  return { deck, start: deal(deck, seed, mode), moves: [], seed };
}

/** Making the undone move again keeps the rest of them to redo. */
export function withMove({ saved, outcomes }: Game, move: Move, outcome: Outcome): Game {
  const [next, ...later] = saved.undone;
  const undone = next && sameMove(next, move) ? later : [];
  const moves = [...saved.moves, move];
  return {
    saved: { ...saved, moves, undone, hinted: saved.hinted || saved.advised },
    outcomes: undone.length > 0 ? outcomes : [...outcomes.slice(0, moves.length), outcome],
    shown: outcome,
  };
}

/** Whether a save of this game would pass a limit, and so not open again. */
export function isTooLong({ saved, outcomes }: Game): boolean {
  return saved.moves.length > MAX_MOVES || outcomes.reduce((sum, { beats }) => sum + beats.length, 0) > MAX_EVENTS;
}

/** The game as it stood after `count` moves, owning up to any card that the later ones revealed. */
export function branchOf({ saved, outcomes }: Game, count: number): SavedGame {
  const later = outcomes.slice(count + 1, saved.moves.length + 1).flatMap(({ beats }) => beats);
  const peeked = saved.peeked || revealsCard(itemAt(outcomes, count).state, later);
  const { ending } = itemAt(outcomes, saved.moves.length).state;
  return {
    ...(ending && { firstEnding: { won: ending.won, score: ending.score } }),
    ...saved,
    moves: saved.moves.slice(0, count),
    undone: [...saved.moves.slice(count), ...saved.undone],
    peeked,
  };
}

export function undo(game: Game): Game {
  const count = game.saved.moves.length - 1;
  return count < 0 ? game : { ...game, saved: branchOf(game, count), shown: atRest(game.outcomes, count) };
}

export function redo(game: Game): Game {
  const [move] = game.saved.undone;
  return move ? withMove(game, move, { ...itemAt(game.outcomes, game.saved.moves.length + 1) }) : game;
}

export function marked(game: Game, mark: 'hinted' | 'advised' | 'linked' | 'retry'): Game {
  return { ...game, saved: { ...game.saved, [mark]: true } };
}

export function isBegun({ saved }: Game): boolean {
  return saved.moves.length + saved.undone.length > 0;
}

/** The order of the cards, whatever the mode, just as it stands in the text of a save. */
export function dealOf({ start: { grid, stack, timeline } }: GameRecord): string {
  return JSON.stringify({ grid, stack, timeline }).slice(1, -1);
}
