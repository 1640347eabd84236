import { useLayoutEffect, useState } from 'preact/hooks';
import { failure, success, type Result } from '../../../engine/common/result.ts';
import { PLAYING_DECK } from '../../../engine/exoship/playing-deck.ts';
import { fragmentParams } from '../../common/link.ts';
import { readStored, readStoredText, writeStored } from '../../common/storage.ts';
import { listDecks } from '../cards/deck-store.ts';
import { readGameLink } from '../play/links.ts';
import { firstPosition, parsePosition, type Position } from './position.ts';

const KEY = 'exoship-position';

export interface Working {
  position: Position;
  /** The saved position, while one from a link is shown in its place. */
  own?: Position;
  /** Why the address could not be opened. */
  linkFault?: string;
  /** A saved position that could not be read. */
  damaged?: { message: string; text: string };
  unsaved?: boolean;
}

async function linkedPosition(): Promise<Result<Position> | undefined> {
  const [packed, deckKey] = ['game', 'deck'].map((name) => fragmentParams().get(name));
  if (typeof packed === 'string') {
    const game = await readGameLink(packed);
    return game.ok ? success({ deck: game.value.saved.deck, start: game.value.saved.start }) : game;
  }
  if (!deckKey) return undefined;
  const deck = listDecks().find(({ key }) => key === deckKey)?.deck;
  return deck ? success(firstPosition(deck)) : failure('its deck is not in this browser, or is not ready to play');
}

/** The position in hand. It is saved at each change; one from a link replaces the saved one only when it is changed. */
export function usePosition(): [Working, (position: Position) => void] {
  const [working, setWorking] = useState<Working>(() => ({ position: firstPosition(PLAYING_DECK) }));

  useLayoutEffect(() => {
    const stored = readStored(KEY, parsePosition);
    if (stored?.ok) setWorking({ position: stored.value });
    else if (stored) setWorking({ ...working, damaged: { message: stored.message, text: readStoredText(KEY) ?? '' } });

    async function openLink(): Promise<void> {
      const linked = await linkedPosition();
      if (!linked) return;
      const own = readStored(KEY, parsePosition);
      setWorking((now) =>
        linked.ok
          ? { damaged: now.damaged, position: linked.value, own: own?.ok ? own.value : undefined }
          : { ...now, linkFault: linked.message },
      );
    }
    openLink();
    addEventListener('hashchange', openLink);
    return () => removeEventListener('hashchange', openLink);
  }, []);

  function save(position: Position): void {
    const unsaved = !writeStored(KEY, { version: 1, ...position });
    // Otherwise a reload would open the link again, not the changed position.
    if (location.hash && !unsaved) history.replaceState(null, '', location.pathname);
    setWorking(({ own, damaged }) => ({ position, unsaved, damaged, own: own === position ? undefined : own }));
  }
  return [working, save];
}
