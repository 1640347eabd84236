import type { JSX } from 'preact';
import { DIRECTIONS } from '../../../engine/exoship/deck.ts';
import type { FounderFace } from '../../../engine/exoship/faces.ts';
import './cards.css';
import { Portrait } from './Portrait.tsx';

interface Props {
  face: FounderFace;
  rift: boolean;
  /** Takes the place of the side's name. */
  caption?: string;
}

/** One face of a founder card. It fills its parent, which must have a height, and drops its text when short. */
export function FounderCard({ face, rift, caption }: Props): JSX.Element {
  const turn = DIRECTIONS.indexOf(face.arrows[rift ? 'rift' : 'directorate']);
  const [x, y] = [Math.round(Math.sin((turn * Math.PI) / 4)), -Math.round(Math.cos((turn * Math.PI) / 4))];
  return (
    <div class={rift ? 'xs-face xs-rift' : 'xs-face'}>
      <div class="xs-print">
        <Portrait name={face.name} rift={rift} />
        <b class="xs-name">
          {face.name}
          <small>{caption ?? (rift ? 'Rift' : 'Directorate')}</small>
        </b>
        <span class="xs-text">{face.text}</span>
      </div>
      <svg
        class="xs-arrow"
        viewBox="0 0 20 20"
        aria-hidden="true"
        style={`--x:${x};--y:${y};${x && y ? '--aside:0%;--out:1px' : '--aside:15%;--out:6px'};rotate:${turn * 45}deg`}
      >
        <path d="M10 1l8.5 10H14v8H6v-8H1.5z" />
      </svg>
    </div>
  );
}
