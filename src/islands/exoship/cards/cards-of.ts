import * as v from 'valibot';
import { deckFault } from '../../../engine/exoship/formats/deck-faults.ts';
import { deckShape } from '../../../engine/exoship/formats/deck-schema.ts';
import { PLANETS, type Planet } from '../../../engine/exoship/rules/deck.ts';
import type { DraftDeck } from '../stored/draft.ts';
import type { Pile } from './edits.ts';

/** A card of a deck, as the editor opens it. `id` goes in the address. */
export interface CardRef {
  id: string;
  part: Pile | 'planets';
  index: number;
}

const CARD_WORDS = { founders: 'founder', events: 'event', planets: 'planet' } as const;

export function cardRef(part: CardRef['part'], index: number): CardRef {
  return { id: `${CARD_WORDS[part]}-${index + 1}`, part, index };
}

/** A planet card's two faces. */
export function planetFaces(index: number): Planet[] {
  return PLANETS.slice(index * 2, index * 2 + 2);
}

/** Every card that can be edited, in the editor's order. */
export function cardsOf({ founders, events }: DraftDeck): CardRef[] {
  return [
    ...founders.map((_, index) => cardRef('founders', index)),
    ...events.map((_, index) => cardRef('events', index)),
    ...[0, 1].map((index) => cardRef('planets', index)),
  ];
}

/** The card that holds a deck's first fault. */
export function cardAtFault(draft: DraftDeck): CardRef | undefined {
  const shape = v.safeParse(deckShape, draft, { abortEarly: true });
  const [part, at] =
    (shape.success ? deckFault(shape.output)?.path : shape.issues[0].path?.map(({ key }) => key)) ?? [];
  const holds = ({ index }: CardRef): boolean => index === at || planetFaces(index).some((planet) => planet === at);
  return cardsOf(draft).find((card) => card.part === part && holds(card));
}
