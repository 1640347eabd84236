import type { JSX } from 'preact';
import type { Piece } from '../../search/page.ts';
import type { Hit } from '../../search/searcher.ts';
import { withBase } from '../common/base.ts';
import { GAME_NAMES } from 'virtual:games';

function withMarks(pieces: Piece[]): (JSX.Element | string)[] {
  return pieces.map(({ text, marked }) => (marked ? <mark>{text}</mark> : text));
}

/** A result that `isRelated` does not answer the question, so its badge makes no show of being official. */
export function Result({ hit, isRelated }: { hit: Hit; isRelated: boolean }): JSX.Element {
  const { game, kind, badge, path, links, marked } = hit;
  const isRule = kind === 'rule';
  return (
    <li data-game={game} class={isRelated ? 'search-related' : undefined}>
      <p class="search-facts">
        <span class="kicker">
          {isRelated && 'Related · '}
          {GAME_NAMES[game]} · {kind} {isRule && links[0]?.number}
        </span>{' '}
        {badge && (
          <span class={`badge ${isRelated && badge.tone === 'official' ? '' : badge.tone}`}>{badge.label}</span>
        )}
      </p>
      <a class="search-title" href={withBase(path)}>
        {withMarks(marked.title)}
      </a>
      <p class="search-answer">
        {withMarks(marked.text)} {hit.figures}
      </p>
      {!isRule && links.length > 0 && (
        <p class="search-rules">
          {links.map((rule) => (
            <a href={withBase(rule.path)}>
              {rule.number} {rule.title}
            </a>
          ))}
        </p>
      )}
    </li>
  );
}
