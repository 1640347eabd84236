// What an address or a save asks the page to open.
import { failure, success, type Result } from '../../../engine/common/result.ts';
import { FIRST_GAME, LESSON_DECK } from '../../../engine/exoship/puzzles/lesson-deck.ts';
import { STANDARD } from '../../../engine/exoship/rules/deal.ts';
import type { Slot } from '../../common/collection.ts';
import { fetchExample } from '../../common/example-file.ts';
import { dailyDate } from '../stored/daily.ts';
import { beginGame, dealtGame, marked, type Game } from '../stored/game.ts';
import { readGameLink } from '../stored/links.ts';
import { GAME_KEYS, games, savesOfDeal } from '../stored/saves.ts';

/** How many of the latest saves are searched for a game to go on with. Each must be replayed. */
const RECENT = 20;

export interface Opening {
  game: Game;
  /** Set if it came from storage. */
  slot?: Slot;
  /** To be shown in the stepper. */
  replay?: boolean;
}

function opened(game: Result<Game>, refusal: string, rest?: Omit<Opening, 'game'>): Result<Opening> {
  return game.ok ? success({ game: game.value, ...rest }) : failure(`${refusal}: ${game.message.replace(/\.$/, '')}.`);
}

async function exampleGame(id: string, step: number): Promise<Result<Game>> {
  const unknown = failure(`there is no example called “${id.slice(0, 60)}”`);
  if (!/^[a-z0-9-]{1,100}$/.test(id)) return unknown;
  try {
    const [file, { recordAt }] = await Promise.all([
      fetchExample('exoship', id),
      import('../../../engine/exoship/examples/example.ts'),
    ]);
    if (!file) return unknown;
    const record = recordAt(file.source, step - 1);
    return record ? beginGame({ ...record, title: file.source.title }) : failure('it has no such step');
  } catch {
    return failure('it could not be fetched; check the connection and reload');
  }
}

export function fromSave(key: string): Result<Opening> {
  const { value, slot } = games.read(key) ?? {};
  if (value) return opened(value, 'A saved game is damaged, and has been left as it is under Saved games', { slot });
  return failure('That game is not saved in this browser. To move a game between browsers, use its Share link.');
}

/** The latest game that is not over. */
export function unfinished(fits: (game: Game) => unknown = () => true): Result<Opening> | undefined {
  for (const key of games.keys().slice(0, RECENT)) {
    const opening = fromSave(key);
    if (opening.ok && !opening.value.game.shown.state.ending && fits(opening.value.game)) return opening;
  }
  return undefined;
}

/** A second go at a daily deal would not count, so asking for it again takes up the first, if that is unfinished. */
export function dailyInPlay(dealt: Game): Opening | undefined {
  const terms = ({ saved }: Game): string => JSON.stringify([saved.deck, saved.start, saved.title]);
  if (!dailyDate(dealt.saved)) return undefined;
  return savesOfDeal(dealt).find(
    ({ game }) => terms(game) === terms(dealt) && !game.shown.state.ending && !game.saved.retry && !game.saved.linked,
  );
}

/** The coached game, taken up where it was left. */
function firstGame(): Result<Opening> {
  const dealt = { ...dealtGame(LESSON_DECK, STANDARD, FIRST_GAME.seed), title: FIRST_GAME.title, coached: [] };
  return unfinished(({ saved }) => saved.coached) ?? opened(beginGame(dealt), 'The first game cannot be opened');
}

/** What the plain address opens. If the latest save is damaged, the player is told that first. */
export function onArrival(): Result<Opening> | undefined {
  const [latest] = games.keys().slice(0, 1).map(fromSave);
  return latest?.ok === false ? latest : unfinished();
}

export async function fromFragment(params: URLSearchParams): Promise<Result<Opening>> {
  const { saved, game, replay, example, lesson, step = '1' } = Object.fromEntries(params);
  if (saved !== undefined) return fromSave(GAME_KEYS + saved);
  if (lesson?.toLowerCase() === FIRST_GAME.id) return firstGame();
  if (example !== undefined)
    return opened(await exampleGame(example.toLowerCase(), parseInt(step)), 'This example cannot be opened');
  const packed = game ?? replay;
  const linked = packed === undefined ? failure('it names no game, replay or example') : await readGameLink(packed);
  const theirs = linked.ok ? success(marked(linked.value, 'linked')) : linked;
  return opened(theirs, 'This link cannot be opened', { replay: game === undefined });
}
