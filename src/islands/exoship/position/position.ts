// A position being laid out. Every card is always in exactly one place, but the moment chosen may be impossible.
import * as v from 'valibot';
import { success, type Result } from '../../../engine/common/result.ts';
import { parseWith } from '../../../engine/common/schema.ts';
import { recordEntries } from '../../../engine/exoship/formats/record-schema.ts';
import type { GameRecord } from '../../../engine/exoship/formats/record.ts';
import { deal } from '../../../engine/exoship/rules/deal.ts';
import type { Deck } from '../../../engine/exoship/rules/deck.ts';
import { withFlipped } from '../../../engine/exoship/rules/grid.ts';
import { checkCards } from '../../../engine/exoship/formats/check-setup.ts';
import type { Setup } from '../../../engine/exoship/rules/state.ts';
import { collection } from '../../common/collection.ts';

export type Position = Pick<GameRecord, 'deck' | 'start'>;

export interface Kept {
  position: Position;
  /** The layout that the solver last answered for. */
  helped?: Setup;
}

export function isHelped({ position, helped }: Kept): boolean {
  return JSON.stringify(helped) === JSON.stringify(position.start);
}

/** Something to start from: the first Action phase, after its free sway. */
export function firstPosition(deck: Deck): Position {
  const dealt: Setup = { ...deal(deck, 'position'), step: 'actions' };
  const swayed = dealt.grid.flat().at(-1);
  return { deck, start: swayed ? withFlipped(dealt, swayed.founder) : dealt };
}

/** Keeps the first layout that the deck fits, so that a card can be corrected without laying everything out again. */
export function withDeck(layouts: readonly Setup[], deck: Deck): Position {
  const start = layouts.find((layout) => checkCards(deck, layout).ok);
  return start ? { deck, start } : firstPosition(deck);
}

const storedSchema = v.object({
  version: v.literal(1, 'must be 1; this position may come from a newer release'),
  deck: recordEntries.deck,
  start: recordEntries.start,
  hinted: v.optional(v.boolean()),
});

export function parsePosition(data: unknown): Result<Kept> {
  const parsed = parseWith(storedSchema, data);
  if (!parsed.ok) return parsed;
  const { deck, start, hinted } = parsed.value;
  const drawable = checkCards(deck, start);
  return drawable.ok ? success({ position: { deck, start }, helped: hinted ? start : undefined }) : drawable;
}

/** The whole key of the first position, and the start of every other's. */
export const POSITION_KEYS = 'exoship-position';
export const POSITIONS = collection(POSITION_KEYS, parsePosition);
