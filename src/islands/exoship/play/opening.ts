// What an address or a save asks the page to open.
import { failure, success, type Result } from '../../../engine/common/result.ts';
import { withBase } from '../../common/base.ts';
import { beginGame, type Game } from '../stored/game.ts';
import { readGameLink } from '../stored/links.ts';
import { GAME_KEYS, loadGame, savedKeys, slotAt, type Slot } from '../stored/saves.ts';

export interface Opening {
  game: Game;
  /** Set if it came from storage. */
  slot?: Slot;
  /** To be watched in the stepper. */
  replay?: boolean;
}

function refusedWith(lead: string, reason: string): Result<never> {
  return failure(`${lead}: ${reason.replace(/\.$/, '')}.`);
}

async function fromLink(packed: string, replay: boolean): Promise<Result<Opening>> {
  const game = await readGameLink(packed);
  return game.ok ? success({ game: game.value, replay }) : refusedWith('This link cannot be opened', game.message);
}

async function exampleGame(id: string, step: number): Promise<Result<Game>> {
  const unknown = failure(`there is no example called “${id.slice(0, 60)}”`);
  if (!/^[a-z0-9-]{1,100}$/.test(id)) return unknown;
  try {
    const [reply, { recordAt }] = await Promise.all([
      fetch(withBase(`/exoship/examples/${id}.json`)),
      import('../../../engine/exoship/examples/example.ts'),
    ]);
    // Some hosts answer a missing file with a page, and call it a success.
    if (!reply.ok || reply.headers.get('content-type')?.includes('html')) return unknown;
    const data = (await reply.json()) as { title: string };
    const record = recordAt(data, step - 1);
    return record ? beginGame({ ...record, title: data.title }) : failure('it has no such step');
  } catch {
    return failure('it could not be fetched; check the connection and reload');
  }
}

export function fromSave(key: string): Result<Opening> {
  const game = loadGame(key);
  if (!game)
    return failure('That game is not saved in this browser. To move a game between browsers, use its Share link.');
  if (game.ok) return success({ game: game.value, slot: slotAt(key) });
  return refusedWith('A saved game is damaged, and has been left as it is under Saved games', game.message);
}

/** The game played last, unless it is over. */
export function fromLastPlayed(): Result<Opening> | undefined {
  const [key] = savedKeys();
  const opening = key === undefined ? undefined : fromSave(key);
  return opening?.ok && opening.value.game.shown.state.ending ? undefined : opening;
}

/** Undefined if the fragment names no game. */
export async function fromFragment(params: URLSearchParams): Promise<Result<Opening> | undefined> {
  const [saved, game, replay, example] = ['saved', 'game', 'replay', 'example'].map((name) => params.get(name));
  if (typeof saved === 'string') return fromSave(GAME_KEYS + saved);
  const packed = game ?? replay;
  if (typeof packed === 'string') return fromLink(packed, game === null);
  if (typeof example !== 'string') return undefined;
  const opened = await exampleGame(example.trim().toLowerCase(), Number(params.get('step') ?? 1));
  return opened.ok ? success({ game: opened.value }) : refusedWith('This example cannot be opened', opened.message);
}
