import { placeIn } from '../../../engine/exoship/formats/deck-faults.ts';
import { parseDeck } from '../../../engine/exoship/formats/deck-schema.ts';
import { PLANETS, type Stop } from '../../../engine/exoship/rules/deck.ts';
import { cardsOf, planetFaces, type CardRef } from './cards-of.ts';
import { parseDraft, type DraftDeck } from '../stored/draft.ts';

/** Event and planet faces may share a name, so each that has one is given one of its own. */
function withFacesApart(deck: DraftDeck): DraftDeck {
  let count = 0;
  const apart = (face: Stop): Stop => ({ ...face, name: face.name && String(count++) });
  const planets = { ...deck.planets };
  for (const planet of PLANETS) planets[planet] = apart(planets[planet]);
  return { ...deck, planets, events: deck.events.map(([front, back]) => [apart(front), apart(back)]) };
}

/** The card that holds a deck's first fault. Of two founders with one name, it is the later. */
export function cardAtFault(draft: DraftDeck): CardRef | undefined {
  // A fault gives its card's name in the tidy spelling, not as it was typed.
  const tidied = parseDraft(draft);
  const deck = withFacesApart(tidied.ok ? tidied.value : draft);
  const checked = parseDeck(deck);
  if (checked.ok) return undefined;
  return cardsOf(deck).findLast(({ part, index }) => {
    const faces = {
      founders: [[index]],
      events: [0, 1].map((face) => [index, face]),
      planets: planetFaces(index).map((planet) => [planet]),
    };
    return faces[part].some((path) => checked.message.startsWith(`${placeIn(deck, [part, ...path])},`));
  });
}
