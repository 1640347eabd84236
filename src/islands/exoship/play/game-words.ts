import { counted } from '../../../engine/common/words.ts';
import { captainOf, riftPoints } from '../../../engine/exoship/rules/grid.ts';
import { bandOf, BANDS, type Ending } from '../../../engine/exoship/rules/score.ts';
import { lastRound, nameOf, type State } from '../../../engine/exoship/rules/state.ts';
import { epilogueOf } from '../../../engine/exoship/words/epilogue.ts';
import { destinationName } from '../../../engine/exoship/words/wording.ts';
import { dailyDate } from '../stored/daily.ts';
import type { SavedGame } from '../stored/saved-game.ts';

function modesOf({ start, retry, linked }: SavedGame): (string | false | undefined)[] {
  return [start.cruise && 'hard', start.origin === 'mars' && 'Mars', retry && 'retry', linked && 'from a link'];
}

/** A game with no title of its own is named for the captain that it began with. */
export function gameTitle(saved: SavedGame): string {
  const captain = captainOf(saved.start.grid);
  const led = captain ? `Captain ${nameOf(saved, captain.founder)}` : 'no captain';
  const name = saved.title ?? (saved.seed === undefined ? `Set position with ${led}` : `Mutiny against ${led}`);
  return [name, ...modesOf(saved)].filter(Boolean).join(', ');
}

export function standing(state: State): string {
  const { ending, round } = state;
  if (ending) return `${ending.won ? 'Won' : 'Lost'} with ${ending.score}: ${epilogueOf(ending).title}`;
  return `Round ${round} of ${lastRound(state)}, ${counted(riftPoints(state), 'point')}, bound for ${destinationName(state)}`;
}

export function helpNote({ hinted, peeked, retry, firstEnding }: SavedGame): string {
  const notes = [
    hinted && 'A hint was used.',
    peeked && 'Play went back past a revealed card.',
    (retry || firstEnding) && 'The deal had been played before.',
  ];
  return notes.filter(Boolean).join(' ') || 'No hints, and no going back past a revealed card.';
}

/** A daily result in one line, which names no card, move, seed or best score. */
export function dailyLine(saved: SavedGame, ending: Ending, address: string): string {
  const band = bandOf(ending);
  const stars = band ? BANDS.length - BANDS.indexOf(band) : 0;
  const game = { ...saved, retry: saved.retry || Boolean(saved.firstEnding) };
  const help = saved.hinted ? 'with hints' : saved.peeked ? 'with undo' : !game.retry && 'no hints';
  const notes = [`${ending.won ? 'won' : 'lost'} with ${ending.score}`, ...modesOf(game), help].filter(Boolean);
  return `ExoShip daily ${dailyDate(saved)} ${'★'.repeat(stars).padEnd(BANDS.length, '☆')} ${notes.join(', ')} ${address}`;
}
