import { useLayoutEffect, useState } from 'preact/hooks';
import { failure, success, type Result } from '../../../engine/common/result.ts';
import { PLAYING_DECK } from '../../../engine/exoship/rules/playing-deck.ts';
import { fragmentParams } from '../../common/fragment.ts';
import { listDecks } from '../stored/deck-store.ts';
import { readGameLink } from '../stored/links.ts';
import { latestText, otherKeys, readLatest, writePosition, type Kept } from './position-store.ts';
import { firstPosition, type Position } from './position.ts';

export interface Working {
  position: Position;
  /** The stored text that the next change replaces. A position from a link has none. */
  text?: string;
  hasOthers?: boolean;
  /** Why the address could not be opened. */
  linkFault?: string;
  /** A saved position that could not be read. */
  damaged?: { message: string; text: string };
  unsaved?: boolean;
  /** What a link took the place of. Back returns to it, until the link's position is changed. */
  before?: Working;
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

interface InHand {
  working: Working;
  save: (position: Position) => void;
  open: (kept: Kept) => void;
}

/** The position in hand. It is saved at each change; one from a link is not saved until it is changed. */
export function usePosition(): InHand {
  const [working, setWorking] = useState<Working>(() => ({ position: firstPosition(PLAYING_DECK) }));
  const show = (change: (now: Working) => Working): void =>
    setWorking((now) => {
      const next = change(now);
      return { ...next, hasOthers: otherKeys(next.text).length > 0 };
    });

  useLayoutEffect(() => {
    const [stored, text] = [readLatest(), latestText()];
    if (stored?.ok) show(() => ({ position: stored.value, text }));
    else if (stored) show((now) => ({ ...now, text, damaged: { message: stored.message, text: text ?? '' } }));

    async function followAddress(): Promise<void> {
      const linked = await linkedPosition();
      if (linked)
        show((now) => {
          const before = now.before ?? now;
          return linked.ok
            ? { damaged: now.damaged, position: linked.value, before }
            : { ...now, linkFault: linked.message, before };
        });
      else if (!location.hash) show((now) => now.before ?? now);
    }
    followAddress();
    addEventListener('hashchange', followAddress);
    return () => removeEventListener('hashchange', followAddress);
  }, []);

  function open({ position, text }: Kept): void {
    const unsaved = !writePosition(position, text);
    // Otherwise a reload would open the link again, not the changed position.
    if (location.hash && !unsaved) history.replaceState(null, '', location.pathname);
    show(({ damaged }) => ({ position, unsaved, damaged, text: unsaved ? text : latestText() }));
  }
  return { working, open, save: (position) => open({ position, text: working.text }) };
}
