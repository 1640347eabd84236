import type { JSX } from 'preact';
import { abilityText } from '../../../engine/exoship/words/card-text.ts';
import { itemAt } from '../../../engine/exoship/rules/deck.ts';
import { stopFace } from '../../../engine/exoship/words/faces.ts';
import { Portrait } from '../view/Portrait.tsx';
import { Diagram, PlanetArt } from '../view/StopArt.tsx';
import { stopText } from '../../../engine/exoship/words/describe.ts';
import { cardsOf, planetFaces, type CardRef } from './cards-of.ts';
import type { DraftDeck } from '../stored/draft.ts';
import { shownName } from '../../../engine/exoship/words/deck-labels.ts';

function summary(deck: DraftDeck, { part, index }: CardRef): { art: JSX.Element; name: string; text: string } {
  if (part === 'founders') {
    const { name, ability } = itemAt(deck.founders, index);
    return { art: <Portrait name={name} rift />, name, text: abilityText(ability) || 'No ability.' };
  }
  const planets = planetFaces(index);
  const faces = part === 'events' ? itemAt(deck.events, index) : planets.map((planet) => deck.planets[planet]);
  return {
    art:
      part === 'events' ? <Diagram generation={itemAt(faces, 0).diagram} /> : <PlanetArt planet={itemAt(planets, 0)} />,
    name: faces.map(({ name }) => name).join(' / '),
    text: faces.map((face) => stopText(stopFace(face))).join(' / '),
  };
}

interface Props {
  deck: DraftDeck;
  part: CardRef['part'];
  /** The card that the user has just come back from. */
  last?: CardRef;
  onOpen: (card: CardRef) => void;
}

/** The cards of one kind, each a button that opens its form. */
export function CardRows({ deck, part, last, onOpen }: Props): JSX.Element {
  const cards = cardsOf(deck).filter((card) => card.part === part);
  return (
    <div class="xe-rows">
      {cards.map((card) => {
        const { art, name, text } = summary(deck, card);
        return (
          <button
            type="button"
            class="xe-row"
            data-return={card.id === last?.id || undefined}
            onClick={() => onOpen(card)}
          >
            {art}
            <b>{shownName(name)}</b> <span class="muted">{text}</span>
          </button>
        );
      })}
    </div>
  );
}
