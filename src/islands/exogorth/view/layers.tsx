import type { ComponentChildren, JSX } from 'preact';
import type { Picture } from '../../../engine/exogorth/examples/picture.ts';
import { kindOf, type Piece, type Point } from '../../../engine/exogorth/rules/table.ts';
import { SQUADRON_RADIUS, TOKENS } from '../../../engine/exogorth/rules/tokens.ts';
import { bandOutline } from './band.ts';
import { LABEL_PIXELS, placeLabels, type Label, type Named } from './labels.ts';
import { PieceArt } from './PieceArt.tsx';
import { markOn, poseStyle, type Look } from './pose.ts';
import { SightLines } from './SightLines.tsx';
import { SquadronArt } from './SquadronArt.tsx';
import './view.css';

/** Of a piece, or of a squadron's base at a point. */
export function Outline({ of, look, mark }: { of: Piece | Point; look: string; mark?: Look }): JSX.Element {
  const shared = { class: look, 'data-mark': mark, style: poseStyle(of) };
  return 'token' in of ? (
    <polygon {...shared} points={TOKENS[of.token].outline} />
  ) : (
    <circle {...shared} r={SQUADRON_RADIUS} />
  );
}

// The three layers of a drawing, from the bottom up. `unit` is millimetres per pixel.

export function Ground({ picture, children }: { picture: Picture; children?: ComponentChildren }): JSX.Element {
  const { area, bands } = picture;
  return (
    <g>
      {area && <path class="gt-outside" d={`M-9000-9000H9000V9000H-9000zM0 0V${area.height}H${area.width}V0z`} />}
      {children}
      {bands?.map(({ around, reach }) => (
        <polygon key={around.id} class="gt-band" points={bandOutline(around.token, reach)} style={poseStyle(around)} />
      ))}
    </g>
  );
}

type ThingsProps = Pick<Picture, 'pieces' | 'squadrons' | 'ghosts'> & { marks?: Record<string, Look> };

export function Things({ pieces, squadrons, ghosts, marks }: ThingsProps): JSX.Element {
  // Tokens lie on obstacles, and ships stand on both.
  const level = (piece: Piece): number => ['objective', 'ship'].indexOf(kindOf(piece));
  return (
    <g>
      {pieces
        .toSorted((one, other) => level(one) - level(other))
        .map((piece) => (
          <PieceArt key={piece.id} piece={piece} mark={markOn(marks, piece.id)} />
        ))}
      {ghosts?.map((ghost) => (
        <Outline of={ghost} look="gt-ghost" />
      ))}
      {squadrons.map((squadron) => (
        <SquadronArt key={squadron.id} squadron={squadron} mark={markOn(marks, squadron.id)} />
      ))}
    </g>
  );
}

interface AnnotationsProps {
  picture: Picture;
  unit: number;
  named?: Named;
  labels?: Label[];
}

export function Annotations({
  picture,
  unit,
  named,
  labels = placeLabels(picture, unit, named),
}: AnnotationsProps): JSX.Element {
  return (
    <g class="gt-over" font-size={(LABEL_PIXELS * unit).toFixed(2)}>
      <SightLines lines={picture.lines ?? []} unit={unit} />
      {/* Text that is moved itself is laid out again, so its group moves. */}
      {labels.map(({ key, text, look, box, leader }) => {
        const at = ({ x, y }: Point): string => `${(x - box.x).toFixed(1)} ${(y - box.y).toFixed(1)}`;
        return (
          <g class={`gt-label gt-says-${look}`} key={key} style={poseStyle(box)}>
            {leader && <path d={`M${at(leader.from)} ${at(leader.to)}`} />}
            <text>{text}</text>
          </g>
        );
      })}
    </g>
  );
}

/** The attributes of an `svg` that shows a view. */
export function canvas(view: Picture['view'], unit: number): { viewBox: string; 'stroke-width': string } {
  return { viewBox: view.join(' '), 'stroke-width': (1.2 * unit).toFixed(2) };
}

/** The scale of a view on a phone, for when it has not been measured. */
export function phoneUnit([, , width, height]: Picture['view']): number {
  return Math.max(width, height) / 335;
}

export function describe({ pieces, squadrons, lines = [] }: Picture): string {
  const things = [
    ...pieces.map(({ name, token }) => name ?? TOKENS[token].name),
    ...squadrons.map(({ name, owner, hull }) => `${name} (${owner} player, hull ${hull})`),
    ...lines.flatMap(({ label }) => (label ? `line of sight: ${label}` : [])),
  ];
  return `The table, to scale: ${things.join('; ')}`;
}
