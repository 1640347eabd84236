import type { JSX } from 'preact';
import { abilityText } from '../../../engine/exoship/card-text.ts';
import { itemAt } from '../../../engine/exoship/deck.ts';
import { stopFace } from '../../../engine/exoship/faces.ts';
import { Later, useDue } from '../../common/Later.tsx';
import { Portrait } from '../view/Portrait.tsx';
import { Diagram, PlanetArt } from '../view/StopArt.tsx';
import { stopText } from '../view/stops.ts';
import { cardsOf, planetFaces, type CardRef } from './cards-of.ts';
import type { DraftDeck } from './draft.ts';
import { Paged } from './Paged.tsx';
import { shownName } from './vocabulary.ts';

/** No more than this fit on a phone's screen as a deck opens, so the rest come a frame later. */
const ROWS_IN_SIGHT = 6;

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
  // Coming back to a card needs every row, to scroll to it.
  const due = useDue(last !== undefined);
  return (
    <Paged noun={part} class="xe-rows" items={cards} start={last?.part === part ? last.index : 0}>
      {(card, index) => {
        if (!due && index >= ROWS_IN_SIGHT) return null;
        const { art, name, text } = summary(deck, card);
        return (
          <button
            type="button"
            class="xe-row"
            data-return={card.id === last?.id || undefined}
            onClick={() => onOpen(card)}
          >
            <Later>{art}</Later>
            <b>{shownName(name)}</b> <span class="muted">{text}</span>
          </button>
        );
      }}
    </Paged>
  );
}
