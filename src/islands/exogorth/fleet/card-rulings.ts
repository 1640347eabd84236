import { withBase } from '../../common/base.ts';
import { onDemand } from '../../common/on-demand.ts';

/** A ruling that names cards. */
export interface CardRuling {
  question: string;
  answer: string;
  path: string;
  cards: string[];
  badge: { label: string; tone: string };
}

/** They stand last in a report, so an empty page does without them. */
export const CARD_RULINGS = onDemand<CardRuling[]>(async () =>
  (await fetch(withBase('/exogorth/card-rulings.json'))).json(),
);
