import type { ComponentChildren, JSX } from 'preact';
import type { Picture } from '../../../engine/exoship/examples/picture.ts';
import { Ship } from './Ship.tsx';
import { Diagram, PlanetArt } from './StopArt.tsx';
import type { ShownStop } from './stops.ts';

const MOST_SHOWN = 7;

/** A name with a long word is set smaller, so that the word stays whole. */
const longestWord = (name: string): number => Math.max(...name.split(' ').map((word) => word.length));

interface Props {
  stops: ShownStop[];
  picture: Picture;
  /** Marks the next card, as the one being read out. */
  ahead?: boolean;
  cover?: (place: number) => ComponentChildren;
}

export function Timeline({ stops, picture: { ship, cruise, focus }, ahead, cover }: Props): JSX.Element {
  const last = stops.length - 1;
  // A long voyage shows the cards just ahead of the ship, and the destination.
  const first = Math.max(0, Math.min(ship, stops.length - MOST_SHOWN));
  const count = Math.min(stops.length, MOST_SHOWN);
  const focused = { event: ship, ship, destination: last }[focus as string];
  return (
    <div class="xs-timeline" data-focus={focus === 'timeline' || undefined} style={`--stops:${count}`}>
      {stops.map(
        ({ face, planet }, place) =>
          place >= first &&
          (place < first + count - 1 || place === last) && (
            <div
              key={place}
              class="xs-stop"
              data-next={(ahead && place === ship + 1) || undefined}
              data-when={Math.sign(place - ship)}
              data-focus={place === focused || undefined}
            >
              {planet ? <PlanetArt key={planet} planet={planet} /> : <Diagram generation={face.diagram} />}
              <span aria-hidden="true" style={`--letters:${longestWord(face.name)}`}>
                {face.name}
              </span>
              {cover?.(place)}
            </div>
          ),
      )}
      <div class="xs-ship" style={`translate:${(ship - first) * 100}%`}>
        <Ship cruising={cruise} />
      </div>
    </div>
  );
}
