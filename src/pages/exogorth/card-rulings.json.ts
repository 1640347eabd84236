import type { APIRoute } from 'astro';
import type { CardRuling } from '../../islands/exogorth/fleet/card-rulings.ts';
import { badgeOf } from '../../site/content/authority.ts';
import { content } from '../../site/content/load.ts';
import { ofGame } from '../../site/content/model.ts';
import { byTopic, isCardTopic } from '../../site/content/placing.ts';

/** For the fleet page. A fleet's own cards come before its keywords and objectives. */
export const GET: APIRoute = () =>
  Response.json(
    byTopic(ofGame(content().rulings, 'exogorth'))
      .sort(([one], [other]) => Number(isCardTopic(other)) - Number(isCardTopic(one)))
      .flatMap(([, rulings]) => rulings.filter(({ cards }) => cards.length > 0))
      .map(({ question, answer, path, cards, authority }): CardRuling => ({
        question,
        answer,
        path,
        cards,
        badge: badgeOf(authority),
      })),
  );
