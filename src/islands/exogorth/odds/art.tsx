import type { JSX } from 'preact';
import type { DefenseToken, DefenseType } from '../../../engine/exogorth/rules/defender.ts';
import type { Face } from '../../../engine/exogorth/rules/dice.ts';
import './art.css';

const FACE_ICONS: Record<Face, string> = {
  hit: 'M0-4.5a4.5 4.5 0 0 0 0 9 4.5 4.5 0 0 0 0-9',
  critical: 'M0-8 2-3 7-4 4 0 7 4 2 3 0 8-2 3-7 4-4 0-7-4-2-3Z',
  accuracy: 'M0-5a5 5 0 0 0 0 10A5 5 0 0 0 0-5M0-9v6M0 9V3M-9 0h6M9 0H3',
};

const TOKEN_ICONS: Record<DefenseType, string> = {
  brace: 'M0-7 6-5v5Q6 5 0 7-6 5-6 0v-5ZM0-7V7',
  scatter: 'M0-2v-5M-2-5l2-2 2 2M2 1l5 4M4 6l3-1-1-3M-2 1l-5 4M-4 6l-3-1 1-3',
  evade: 'M-8 5C2 7-3-4 7-4M4-7l3 3-3 3',
};

/** A blue die, blank until it has a face. It is only a picture: put its meaning in words beside it. */
export function Die({ face }: { face?: Face }): JSX.Element {
  return (
    <svg class="go-die" viewBox="-16 -16 32 32" aria-hidden="true">
      <path d="M0-14 14 0 0 14-14 0Z" />
      {face && <path d={FACE_ICONS[face]} fill={face === 'hit' ? '#fff' : undefined} />}
    </svg>
  );
}

/** A defense token with its name. `note` replaces the word for its state. */
export function TokenArt({ token, note }: { token: DefenseToken; note?: string }): JSX.Element {
  return (
    <span class={`go-item go-${token.state}`} data-note={note}>
      <svg class="go-token" viewBox="-16 -12 32 24" aria-hidden="true">
        <path d="M-10-11h20l5 11-5 11h-20l-5-11Z" />
        <path d={TOKEN_ICONS[token.type]} />
      </svg>
      <b>{token.type}</b> {note ?? token.state}
    </span>
  );
}
