import type { SavedGame } from '../stored/saved-game.ts';

export function gameTitle({ title, seed, start }: SavedGame): string {
  const mode = [start.cruise && 'hard', start.origin === 'mars' && 'Mars'];
  return [title ?? (seed === undefined ? 'Set position' : `Seed ${seed}`), ...mode].filter(Boolean).join(', ');
}

export function helpNote({ hinted, peeked }: SavedGame): string {
  const notes = [hinted && 'A hint was used.', peeked && 'Play went back past a revealed card.'];
  return notes.filter(Boolean).join(' ') || 'No hints, and no going back past a revealed card.';
}
