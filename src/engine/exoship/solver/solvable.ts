import type { Deck, Effect } from '../rules/deck.ts';

/** Why the solver cannot play this deck; undefined if it can. */
export function whyUnsolvable({ founders, events, planets }: Deck): string | undefined {
  const cards: { name: string; effects: readonly Effect[] }[] = [
    ...founders.map(({ name, ability }) => ({ name, effects: ability.effects })),
    ...events.flat(),
    ...Object.values(planets),
  ];
  const card = cards.find(({ effects }) => effects.some((effect) => effect.do === 'text'));
  return card && `The solver cannot play this deck: ${card.name} has free text, which only a player can carry out.`;
}
