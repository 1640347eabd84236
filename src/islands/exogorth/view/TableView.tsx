import type { ComponentChildren, JSX } from 'preact';
import type { Scene } from '../../../engine/exogorth/frame.ts';
import { SQUADRON_RADIUS, TOKENS } from '../../../engine/exogorth/tokens.ts';
import { bandOutline } from './band.ts';
import { LABEL_PIXELS, placeLabels, type Named } from './labels.ts';
import { PieceArt } from './PieceArt.tsx';
import { poseStyle } from './pose.ts';
import { SquadronArt } from './SquadronArt.tsx';
import './view.css';

interface Props {
  scene: Scene;
  /** Millimetres per pixel, which sizes labels and lines. By default, what a phone shows. */
  unit?: number;
  /** Whose names to show; everyone's by default. */
  named?: Named;
  /** Drawn under the pieces. */
  underlay?: ComponentChildren;
  /** Drawn over everything. */
  children?: ComponentChildren;
}

const PHONE_PIXELS = 335;

function describe({ pieces, squadrons, lines = [] }: Scene): string {
  const things = [
    ...pieces.map(({ name, token }) => name ?? TOKENS[token].name),
    ...squadrons.map(({ name, owner, hull }) => `${name} (${owner} player, hull ${hull})`),
    ...lines.flatMap(({ label }) => (label ? `line of sight: ${label}` : [])),
  ];
  return `The table, to scale: ${things.join('; ')}`;
}

/** Draws a scene to scale. It knows no rules. */
export function TableView({ scene, named = () => true, underlay, children, ...props }: Props): JSX.Element {
  const { view, area, pieces, squadrons, ghosts, bands, lines, marks } = scene;
  const unit = props.unit ?? Math.max(view[2], view[3]) / PHONE_PIXELS;
  // Ships stand on obstacles.
  const isShip = (token: string): number => Number(token.startsWith('ship'));
  return (
    <svg
      class="gt"
      viewBox={view.join(' ')}
      role="img"
      aria-label={describe(scene)}
      stroke-width={(1.2 * unit).toFixed(2)}
    >
      {area && <path class="gt-outside" d={`M-9000-9000H9000V9000H-9000zM0 0V${area.height}H${area.width}V0z`} />}
      {underlay}
      <g>
        {bands?.map(({ around, reach }) => (
          <polygon
            key={around.id}
            class="gt-band"
            points={bandOutline(around.token, reach)}
            style={poseStyle(around)}
          />
        ))}
        {ghosts?.map((ghost) =>
          'token' in ghost ? (
            <polygon class="gt-ghost" points={TOKENS[ghost.token].outline} style={poseStyle(ghost)} />
          ) : (
            <circle class="gt-ghost" r={SQUADRON_RADIUS} cx={ghost.x} cy={ghost.y} />
          ),
        )}
      </g>
      <g>
        {pieces
          .toSorted((one, other) => isShip(one.token) - isShip(other.token))
          .map((piece) => (
            <PieceArt key={piece.id} piece={piece} mark={marks?.[piece.id]} />
          ))}
        {squadrons.map((squadron) => (
          <SquadronArt key={squadron.id} squadron={squadron} mark={marks?.[squadron.id]} />
        ))}
      </g>
      <g class="gt-over" stroke-width={(2 * unit).toFixed(2)} font-size={(LABEL_PIXELS * unit).toFixed(2)}>
        {lines?.map(({ from, to, dice }) => (
          <g class={`gt-line gt-dice-${dice}`}>
            <line x1={from.x} y1={from.y} x2={to.x} y2={to.y} />
            <path d={`M${from.x} ${from.y}h0M${to.x} ${to.y}h0`} stroke-width={5.5 * unit} />
          </g>
        ))}
        {placeLabels(scene, unit, named).map(({ text, look, x, y }) => (
          <text class={`gt-label gt-says-${look}`} x={x.toFixed(1)} y={y.toFixed(1)}>
            {text}
          </text>
        ))}
      </g>
      {children}
    </svg>
  );
}
