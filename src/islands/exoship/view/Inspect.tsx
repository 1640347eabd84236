import type { JSX } from 'preact';
import { itemAt, type Planet } from '../../../engine/exoship/rules/deck.ts';
import type { Faces } from '../../../engine/exoship/words/faces.ts';
import type { Picture } from '../../../engine/exoship/examples/picture.ts';
import type { FounderId } from '../../../engine/exoship/rules/state.ts';
import { Dialog } from '../../common/Dialog.tsx';
import type { BoardProps } from './Board.tsx';
import { FounderFaces, StopCard } from './Faces.tsx';
import { stopsOf } from './stops.ts';

/** Some founders, or a place on the timeline. */
export type Inspected = { founders: FounderId[] } | { place: number };

const OTHER_SIDE: Record<Planet, Planet> = { earth: 'mars', mars: 'earth', mariposa: 'axios', axios: 'mariposa' };

interface Props {
  faces: Faces;
  picture: Picture;
  inspected: Inspected;
  onClose: () => void;
}

/** The board's props for buttons that open a timeline card or the top of the stack. */
export function inspectors(
  faces: Faces,
  picture: Picture,
  inspect: (inspected: Inspected) => void,
): Pick<BoardProps, 'coverStop' | 'coverStack'> {
  const [stops, top] = [stopsOf(faces, picture), picture.stackTop ?? -1];
  const cover = (label: string, inspected: Inspected): JSX.Element => (
    <button type="button" class="xs-cover" aria-label={label} onClick={() => inspect(inspected)} />
  );
  return {
    coverStop: (place) => cover(`Round ${place + 1}: ${itemAt(stops, place).face.name}`, { place }),
    coverStack: faces.founders[top] && cover(`Top of the stack: ${faces.founders[top].name}`, { founders: [top] }),
  };
}

function StopFaces({ faces, picture, place }: Pick<Props, 'faces' | 'picture'> & { place: number }): JSX.Element {
  const event = picture.timeline[place - 1];
  const planet = place === 0 ? picture.origin : picture.destination;
  return (
    <div class="xs-pair">
      <b>Face up</b>
      <b>Face down</b>
      {event
        ? [event.face, 1 - event.face].map((side) => <StopCard face={itemAt(itemAt(faces.events, event.card), side)} />)
        : [planet, OTHER_SIDE[planet]].map((side) => <StopCard face={faces.planets[side]} planet={side} />)}
    </div>
  );
}

export function Inspect({ faces, picture, inspected, onClose }: Props): JSX.Element {
  return (
    <Dialog title={'place' in inspected ? `The card for round ${inspected.place + 1}` : 'Both faces'} onClose={onClose}>
      <div class="xs-inspect">
        {'place' in inspected ? (
          <StopFaces faces={faces} picture={picture} place={inspected.place} />
        ) : (
          inspected.founders.map((founder) => <FounderFaces face={itemAt(faces.founders, founder)} />)
        )}
      </div>
    </Dialog>
  );
}
