import { useRef, useState } from 'preact/hooks';
import { success, type Result } from '../../../engine/common/result.ts';
import type { Saving } from '../../common/collection.ts';
import { setFragment, useFragment } from '../../common/fragment.ts';
import { packLink } from '../../common/link.ts';
import { beginGame, marked, type Game, type NewGame } from '../stored/game.ts';
import { GAME_KEYS, games, ownedUp, wasAdvisedOn } from '../stored/saves.ts';
import { dailyInPlay, fromFragment, onArrival, type Opening } from './opening.ts';

interface Current extends Opening {
  /** Counts the games opened, so that each starts on a fresh table. */
  serial: number;
  status?: Saving['status'];
}

export interface Session {
  current: Current | undefined;
  /** Why the last thing asked for could not be done. */
  fault: { message: string } | undefined;
  setFault: (fault: Session['fault']) => void;
  open: (opening: Result<Opening>) => void;
  /** Starts a game in a save of its own, unless it is a daily deal that is still in play. */
  begin: (game: NewGame) => void;
  /** Changes the open game, and saves it. */
  update: (change: (game: Game) => Game) => void;
}

/** The open game, kept in step with storage and, unless it is embedded in another page, with the address. */
export function useSession(ownsAddress: boolean): Session {
  const [current, setCurrent] = useState<Current>();
  const [fault, setFault] = useState<Session['fault']>();
  // Two taps can arrive between renders, and each must build on the other.
  const latest = useRef(current);

  /** The address names the save, or holds the whole game if there is none, so a reload always finds it. */
  async function show(next: Current): Promise<void> {
    latest.current = next;
    setCurrent(next);
    setFault(undefined);
    if (!ownsAddress) return;
    const game = next.status === 'failed' && (await packLink(next.game.saved));
    if (game && latest.current === next) setFragment({ game });
    else if (!game && next.slot) setFragment({ saved: next.slot.key.slice(GAME_KEYS.length) });
  }

  function open(opening: Result<Opening>): void {
    if (!opening.ok) return setFault(opening);
    const { slot, replay } = opening.value;
    const known = slot || replay ? opening.value.game : ownedUp(opening.value.game);
    const game = wasAdvisedOn(known) ? marked(known, 'advised') : known;
    void show({ ...opening.value, game, serial: (latest.current?.serial ?? 0) + 1 });
  }

  function update(change: (game: Game) => Game): void {
    const before = latest.current;
    const game = before && change(before.game);
    if (game && game !== before.game) void show({ ...before, game, ...games.save(game.saved, before.slot) });
  }

  function begin(record: NewGame): void {
    const begun = beginGame(record);
    if (!begun.ok) return setFault(begun);
    const game = ownedUp(begun.value);
    // A branch of another game brings the moves that it went back on; a fresh deal has no such list.
    const resumed = 'undone' in record ? undefined : dailyInPlay(game);
    open(success(resumed ?? { game, ...games.save(game.saved) }));
  }

  useFragment(async (params, isCurrent) => {
    const isPlain = !location.hash || document.getElementById(location.hash.slice(1));
    const opening = isPlain ? !latest.current && onArrival() : await fromFragment(params);
    if (opening && isCurrent()) open(opening);
  }, ownsAddress);

  return { current, fault, setFault, open, begin, update };
}
