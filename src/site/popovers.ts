import { toHtml } from 'hast-util-to-html';
import { badgeOf } from './content/authority.ts';
import { content } from './content/load.ts';
import { ofGame } from './content/model.ts';
import type { GameId } from './games.ts';

function escaped(value: string): string {
  return toHtml({ type: 'text', value });
}

/** The markup of a game's popovers, by `rule:<id>` and `term:<id>`. */
export function popoverEntries(game: GameId): Record<string, string> {
  const rules = ofGame(content().rules, game).map(({ id, number, title, authority, html }) => {
    const { label, tone } = badgeOf(authority);
    const badge = `<span class="badge ${tone}">${label}</span>`;
    return [`rule:${id}`, `<strong>${number} ${escaped(title)}</strong> ${badge}${html}`];
  });
  const terms = ofGame(content().terms, game).map(({ id, term, definition }) => [
    `term:${id}`,
    `<strong>${escaped(term)}</strong><p>${escaped(definition)}</p>`,
  ]);
  return Object.fromEntries([...rules, ...terms]);
}
