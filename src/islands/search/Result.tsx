import type { JSX } from 'preact';
import type { Piece } from '../../search/marks.ts';
import type { Hit } from '../../search/searcher.ts';
import { withBase } from '../common/base.ts';
import { GAME_NAMES } from '../common/game-names.ts';

function withMarks(pieces: Piece[]): (JSX.Element | string)[] {
  return pieces.map(({ text, marked }) => (marked ? <mark>{text}</mark> : text));
}

export function Result({ hit }: { hit: Hit }): JSX.Element {
  const { game, kind, number, badge, path, rules } = hit;
  return (
    <li data-game={game}>
      <p class="search-facts">
        <span class="kicker">
          {GAME_NAMES[game as keyof typeof GAME_NAMES]} · {kind} {number}
        </span>{' '}
        <span class={`badge ${badge.tone}`}>{badge.label}</span>
      </p>
      <a class="search-title" href={withBase(path)}>
        {withMarks(hit.markedTitle)}
      </a>
      <p class="search-answer">{withMarks(hit.markedText)}</p>
      {rules.length > 0 && (
        <p class="search-rules">
          {rules.map((rule) => (
            <a href={withBase(rule.path)}>
              {rule.number} {rule.title}
            </a>
          ))}
        </p>
      )}
    </li>
  );
}
