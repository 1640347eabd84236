import { useEffect, useRef, useState } from 'preact/hooks';
import { success, type Result } from '../../../engine/common/result.ts';
import { fragmentParams } from '../../common/fragment.ts';
import { packLink } from '../../common/link.ts';
import { beginGame, type Game, type NewGame } from '../stored/game.ts';
import { fromFragment, fromLastPlayed, type Opening } from './opening.ts';
import { GAME_KEYS, saveGame, type Saving } from '../stored/saves.ts';

interface Current extends Opening {
  /** Counts the games opened, so that each starts on a fresh table. */
  serial: number;
  status?: Saving['status'];
}

export interface Session {
  current: Current | undefined;
  /** Why the last thing asked for could not be done. */
  fault: string | undefined;
  setFault: (fault: string | undefined) => void;
  open: (opening: Result<Opening>) => void;
  /** Starts a game in a save of its own. */
  begin: (game: NewGame) => void;
  /** Moves the open game into the stepper, or back to the table. */
  setWatching: (replay: boolean) => void;
  /** Changes the open game, and saves it. */
  update: (change: (game: Game) => Game) => void;
}

/** The open game, kept in step with storage and, unless it is embedded in another page, with the address. */
export function useSession(ownsAddress: boolean): Session {
  const [current, setCurrent] = useState<Current>();
  const [fault, setFault] = useState<string>();
  // Two taps can arrive between renders, and each must build on the other.
  const latest = useRef(current);

  /** The address names the save, or holds the whole game if there is none, so a reload always finds it. */
  async function show(next: Current): Promise<void> {
    latest.current = next;
    setCurrent(next);
    if (!ownsAddress) return;
    let fragment = next.slot && `#saved=${next.slot.key.slice(GAME_KEYS.length)}`;
    if (next.status === 'failed') fragment = `#game=${await packLink(next.game.saved)}`;
    if (fragment && fragment !== location.hash && latest.current === next)
      history.replaceState(null, '', location.pathname + fragment);
  }

  function open(opening: Result<Opening>): void {
    setFault(opening.ok ? undefined : opening.message);
    if (opening.ok) void show({ ...opening.value, serial: (latest.current?.serial ?? 0) + 1 });
  }

  function update(change: (game: Game) => Game): void {
    const before = latest.current;
    const game = before && change(before.game);
    if (!game || game === before.game) return;
    setFault(undefined);
    void show({ ...before, game, ...saveGame(game.saved, before.slot) });
  }

  function begin(record: NewGame): void {
    const game = beginGame(record);
    open(game.ok ? success({ game: game.value, ...saveGame(game.value.saved, undefined) }) : game);
  }

  function setWatching(replay: boolean): void {
    if (latest.current) open(success({ ...latest.current, replay }));
  }

  useEffect(() => {
    if (!ownsAddress) return undefined;
    async function followAddress(): Promise<void> {
      const { hash } = location;
      const opening = (await fromFragment(fragmentParams())) ?? (latest.current ? undefined : fromLastPlayed());
      if (opening && location.hash === hash) open(opening);
    }
    void followAddress();
    addEventListener('hashchange', followAddress);
    return () => removeEventListener('hashchange', followAddress);
  }, []);

  return { current, fault, setFault, open, begin, setWatching, update };
}
