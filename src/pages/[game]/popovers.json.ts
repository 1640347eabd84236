import type { APIContext } from 'astro';
import { toHtml } from 'hast-util-to-html';
import { badgeOf } from '../../site/content/authority.ts';
import { content } from '../../site/content/load.ts';
import { ofGame } from '../../site/content/model.ts';

export { gamePaths as getStaticPaths } from '../../site/games.ts';

function escaped(value: string): string {
  return toHtml({ type: 'text', value });
}

/** The markup of a game's popovers, by `rule:<id>` and `term:<id>`. */
export function GET({ params: { game = '' } }: APIContext): Response {
  const rules = ofGame(content().rules, game).map(({ id, number, title, authority, html }) => {
    const { label, tone } = badgeOf(authority);
    const badge = `<span class="badge ${tone}">${label}</span>`;
    return [`rule:${id}`, `<strong>${number} ${escaped(title)}</strong> ${badge}${html}`];
  });
  const terms = ofGame(content().terms, game).map(({ id, term, definition }) => [
    `term:${id}`,
    `<strong>${escaped(term)}</strong><p>${escaped(definition)}</p>`,
  ]);
  return Response.json(Object.fromEntries([...rules, ...terms]));
}
