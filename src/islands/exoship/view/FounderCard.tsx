import type { ComponentChildren, JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import type { FounderFace } from '../../../engine/exoship/words/faces.ts';
import { Arrow } from './Arrow.tsx';
import './cards.css';
import { Portrait } from './Portrait.tsx';

interface Props {
  face: FounderFace;
  rift: boolean;
  /** Takes the place of the side's name. */
  caption?: string;
  /** Takes the place of the ability's text. */
  children?: ComponentChildren;
}

/** One face of a founder card. It fills its parent, which must have a height, and drops its text when short. */
export function FounderCard({ face, rift, caption, children }: Props): JSX.Element {
  const portrait = useMemo(() => <Portrait name={face.name} rift={rift} />, [face.name, rift]);
  return (
    <div class={rift ? 'xs-face xs-rift' : 'xs-face'}>
      <div class="xs-print">
        {portrait}
        <b class="xs-name">
          {face.name} <small>{caption ?? (rift ? 'Rift' : 'Directorate')}</small>
        </b>
        {children ?? (
          <span class="xs-text">
            {!rift && face.text && <i>If Rift: </i>}
            {face.text}
          </span>
        )}
      </div>
      <Arrow direction={face.arrows[rift ? 'rift' : 'directorate']} />
    </div>
  );
}
