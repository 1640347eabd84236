import { TEACHING_DECK } from '../../engine/exoship/examples/teaching-deck.ts';
import type { Deck } from '../../engine/exoship/rules/deck.ts';
import { PLAYING_DECK } from '../../engine/exoship/rules/playing-deck.ts';
import { cardAnchor } from '../../engine/exoship/words/card-anchor.ts';
import { facesOf, type StopFace } from '../../engine/exoship/words/faces.ts';
import { ofGame } from '../content/model.ts';
import type { Searchable, Source } from '../content/records.ts';

type Card = Omit<Source, 'path'>;

function cardsOf(deck: Deck, use = ''): Card[] {
  const { founders, events, planets } = facesOf(deck);
  const card = (title: string, text: string, rules: string[], aliases: string[] = []): Card => {
    return { kind: 'card', title, text, rules, aliases, authority: 'stand-in' };
  };
  const stop = ({ name, text, diagram }: StopFace, type: string): Card => {
    const sentences = [`${type}${use}.`, text || 'It has no text.', ...(diagram ? [`Diagram: ${diagram}.`] : [])];
    return card(name, sentences.join(' '), diagram ? ['event-text', 'event-diagram'] : ['event-text']);
  };
  return [
    ...founders.map(({ name, ability, text }) =>
      card(name, `Founder${use}. ${ability}: ${text}`, ['abilities'], [ability]),
    ),
    ...events.flat().map((face) => stop(face, 'Event')),
    ...Object.values(planets).map((face) => stop(face, 'Planet')),
  ];
}

/** The playing deck's cards lead to the card list, and the teaching deck's to the first example that has them. */
export const search: Searchable = {
  sources({ examples }) {
    const playing = cardsOf(PLAYING_DECK).map((card) => ({
      ...card,
      path: `/exoship/cards/#${cardAnchor(card.title)}`,
    }));
    const teaching = cardsOf(TEACHING_DECK, ' in examples').flatMap((card) => {
      const example = ofGame(examples, 'exoship').find(({ source }) => JSON.stringify(source).includes(card.title));
      return example && !playing.some(({ title }) => title === card.title) ? [{ ...card, path: example.path }] : [];
    });
    return [...playing, ...teaching];
  },
};
