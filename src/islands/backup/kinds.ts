import { counted, listed } from '../../engine/common/words.ts';
import type { Entry } from '../common/storage.ts';

export interface Kind {
  /** How its keys begin. */
  start: string;
  name: string;
  /** Where they are listed. */
  path?: string;
  /** Its list shows every key that begins so, which lets two versions of one thing stand side by side. */
  takesCopies?: boolean;
  /** A convenience, not worth a word to the reader. */
  unspoken?: boolean;
}

const OTHER: Kind = { start: '', name: 'other saved item' };

/** The hardest to make again come first, and are restored first. */
export const KINDS: readonly Kind[] = [
  { start: 'exoship-deck:', name: 'deck', path: '/exoship/cards/#view=decks', takesCopies: true },
  { start: 'scene:', name: 'scene', path: '/exogorth/calculator/', takesCopies: true },
  { start: 'exogorth-fleet', name: 'fleet', path: '/exogorth/fleet/' },
  { start: 'learn:', name: 'solved lesson' },
  { start: 'exoship-game:', name: 'game', path: '/exoship/play/', takesCopies: true },
  { start: 'exoship-position', name: 'position', path: '/exoship/position/', takesCopies: true },
  { start: 'exogorth-recent-squadrons', name: 'list of recent squadrons', unspoken: true },
  OTHER,
];

export const kindOf = ({ key }: Entry): Kind => KINDS.find(({ start }) => key.startsWith(start)) ?? OTHER;

export function tally(entries: readonly Entry[]): { kind: Kind; words: string }[] {
  return KINDS.flatMap((kind) => {
    const count = entries.filter((entry) => kindOf(entry) === kind).length;
    return count > 0 && !kind.unspoken ? { kind, words: counted(count, kind.name) } : [];
  });
}

/** Such as "2 decks and 1 game". Empty when there is nothing to speak of. */
export const inWords = (entries: readonly Entry[]): string => listed(tally(entries).map(({ words }) => words));
