import type { JSX } from 'preact';
import { useRef } from 'preact/hooks';
import type { Picture } from '../../../engine/exogorth/examples/picture.ts';
import { distance, distanceTo } from '../../../engine/exogorth/rules/geometry.ts';
import { placer, shapeOf } from '../../../engine/exogorth/rules/shapes.ts';
import type { Piece } from '../../../engine/exogorth/rules/table.ts';
import { SQUADRON_RADIUS, TOKENS } from '../../../engine/exogorth/rules/tokens.ts';
import { isInView } from './camera.ts';
import { thingsOf, type Thing } from './controls.ts';
import { poseStyle } from './pose.ts';

const STALK_PIXELS = 34;
const HANDLE_PIXELS = 22;

function edgeOf({ token }: Piece, side: number): number {
  const turn = (side * Math.PI) / 180;
  return Math.hypot(TOKENS[token].width * Math.sin(turn), TOKENS[token].height * Math.cos(turn)) / 2;
}

/** In degrees from the piece's top: the first side where the handle is in view and clear of everything, or the clearest. */
function clearestSide(piece: Piece, picture: Picture, unit: number): number {
  function room(side: number): number {
    const spot = placer({ ...piece, angle: piece.angle + side })({
      x: 0,
      y: -edgeOf(piece, side) - STALK_PIXELS * unit,
    });
    const gapTo = (other: Thing): number =>
      'token' in other ? distanceTo(shapeOf(other), spot) : distance(other, spot) - SQUADRON_RADIUS;
    return isInView(picture.view, spot) ? Math.min(HANDLE_PIXELS * unit, ...thingsOf(picture).map(gapTo)) : -Infinity;
  }
  return [0, 180, 90, 270, 45, 135, 225, 315].reduce((best, side) => (room(side) > room(best) ? side : best));
}

/** The ring round what is selected, with a handle to turn it by unless it is round. The handle stays put while `held`. */
export function Selection(props: { thing: Thing; picture: Picture; unit: number; held: boolean }): JSX.Element {
  const { thing, picture, unit, held } = props;
  const side = useRef(0);
  if ('token' in thing && !held) side.current = clearestSide(thing, picture, unit);
  return (
    <g class="gt-selection" style={poseStyle(thing)} stroke-width={2 * unit}>
      {'token' in thing ? (
        <>
          <polygon points={TOKENS[thing.token].outline} />
          <g
            class="gt-handle"
            transform={`rotate(${side.current}) translate(0 ${-edgeOf(thing, side.current)}) scale(${unit})`}
            stroke-width="1.6"
          >
            <circle cy={-STALK_PIXELS} r={HANDLE_PIXELS} stroke="none" fill="transparent" />
            <path d="M0 0v-23" />
            <circle cy={-STALK_PIXELS} r="11" fill="var(--mat)" />
            <path d="M5-32a5.4 5.4 0 1 1-1-6m1-3v4h-4" />
          </g>
        </>
      ) : (
        <circle r={SQUADRON_RADIUS + 4 * unit} />
      )}
    </g>
  );
}
