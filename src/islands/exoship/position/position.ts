// A position being laid out. Every card is always in exactly one place, but the moment chosen may be impossible.
import * as v from 'valibot';
import { success, type Result } from '../../../engine/common/result.ts';
import { parseWith } from '../../../engine/common/schema.ts';
import { deal } from '../../../engine/exoship/rules/deal.ts';
import type { Deck } from '../../../engine/exoship/rules/deck.ts';
import { recordEntries } from '../../../engine/exoship/formats/record-schema.ts';
import type { GameRecord } from '../../../engine/exoship/formats/record.ts';
import { checkSetup } from '../../../engine/exoship/rules/setup.ts';
import { atStep, flip } from './arrange.ts';

export type Position = Pick<GameRecord, 'deck' | 'start'>;

const storedSchema = v.object(
  {
    version: v.literal(1, 'must be 1; this position may come from a newer release'),
    deck: recordEntries.deck,
    start: recordEntries.start,
  },
  'it is not a saved position',
);

/** Something to start from: the first Action phase, after its free sway. */
export function firstPosition(deck: Deck): Position {
  const dealt = atStep(deal(deck, 'position'), 'actions');
  const swayed = dealt.grid.flat().at(-1);
  return { deck, start: swayed ? flip(dealt, swayed.founder) : dealt };
}

function drawable({ deck, start }: Position): Result<Position> {
  // Every round can be at this moment, so only faults that would stop it being drawn are left.
  const checked = checkSetup(deck, { ...start, step: 'suspicion', destination: 'axios', cruise: false });
  return checked.ok ? success({ deck, start }) : checked;
}

/** Keeps the layout if the deck fits it, so that a card can be corrected without laying everything out again. */
export function withDeck({ start }: Position, deck: Deck): Position {
  const kept = drawable({ deck, start });
  return kept.ok ? kept.value : firstPosition(deck);
}

export function parsePosition(data: unknown): Result<Position> {
  const parsed = parseWith(storedSchema, data);
  return parsed.ok ? drawable(parsed.value) : parsed;
}
