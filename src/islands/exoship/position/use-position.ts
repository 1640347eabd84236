import { useState } from 'preact/hooks';
import { failure, success, type Result } from '../../../engine/common/result.ts';
import { PLAYING_DECK } from '../../../engine/exoship/rules/playing-deck.ts';
import type { Saving } from '../../common/collection.ts';
import { setFragment, useFragment } from '../../common/fragment.ts';
import { listDecks } from '../stored/deck-store.ts';
import { readGameLink } from '../stored/links.ts';
import { firstPosition, isHelped, POSITION_KEYS, POSITIONS, type Kept } from './position.ts';

/** A position from a link has no slot until it is changed. */
interface Working extends Kept, Partial<Saving> {
  /** Why the address could not be opened. */
  linkFault?: string;
  /** The latest saved position, if it could not be read. */
  damaged?: { message: string; text: string };
}

const FIRST: Kept = { position: firstPosition(PLAYING_DECK) };

function lastSaved(): Working {
  const stored = POSITIONS.read(POSITIONS.keys()[0] ?? '');
  if (!stored) return { ...FIRST, slot: { key: POSITION_KEYS, text: '' } };
  const { slot, value } = stored;
  return value.ok ? { ...value.value, slot } : { ...FIRST, damaged: { message: value.message, text: slot.text } };
}

async function linked(params: URLSearchParams): Promise<Result<Kept> | undefined> {
  const [packed, deckKey] = [params.get('game'), params.get('deck')];
  if (packed !== null) {
    const game = await readGameLink(packed);
    if (!game.ok) return game;
    const { deck, start, hinted } = game.value.saved;
    return success({ position: { deck, start }, helped: hinted ? start : undefined });
  }
  if (deckKey === null) return undefined;
  const deck = listDecks().find(({ key }) => key === deckKey)?.deck;
  if (!deck) return failure('its deck is not in this browser, or is not ready to play');
  return success({ position: firstPosition(deck) });
}

/** The position in hand, which is saved at each change. Back from a link returns to the user's own. */
export function usePosition(): [Working & { hasOthers: boolean }, (change: Partial<Working>) => void] {
  const [own, setOwn] = useState<Working>();
  const [visiting, setVisiting] = useState<Partial<Working>>();
  const working: Working = { ...(own ?? FIRST), ...visiting };

  useFragment(async (params, isCurrent) => {
    setOwn((now) => now ?? lastSaved());
    const link = await linked(params);
    if (!isCurrent()) return;
    setVisiting(
      link && (link.ok ? { helped: undefined, slot: undefined, ...link.value } : { linkFault: link.message }),
    );
  });

  function save(change: Partial<Working>): void {
    const { position, helped, slot } = { ...working, ...change };
    const saving = POSITIONS.save({ version: 1, ...position, hinted: isHelped({ position, helped }) }, slot);
    // Otherwise a reload would open the link again, not the changed position.
    if (saving.status !== 'failed') setFragment({});
    setOwn({ position, helped, ...saving });
    setVisiting(undefined);
  }
  return [{ ...working, hasOthers: Boolean(own) && POSITIONS.keys().some((key) => key !== working.slot?.key) }, save];
}
