import type { ComponentChildren, JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import type { Part } from '../../../engine/exoship/examples/picture.ts';
import type { FounderFace } from '../../../engine/exoship/words/faces.ts';
import { sideName } from '../../../engine/exoship/words/wording.ts';
import { AbilityIcon } from './AbilityIcon.tsx';
import { Arrow } from './Arrow.tsx';
import './cards.css';
import { Portrait } from './Portrait.tsx';

interface Props {
  /** Undefined for a hidden card. */
  face: FounderFace | undefined;
  rift: boolean;
  shows?: (part: Part) => boolean;
  /** Without the side's name. */
  compact?: boolean;
  /** They take the place of the side's name. */
  tags?: ComponentChildren;
  /** Takes the place of the ability in brief. */
  children?: ComponentChildren;
}

/** One face of a founder card. It is as tall as its words need, and the portrait takes any room to spare. */
export function FounderCard({ face, rift, shows = () => true, compact, tags, children }: Props): JSX.Element {
  const sitter = shows('portraits') && face?.name;
  const portrait = useMemo(() => sitter && <Portrait name={sitter} rift={rift} />, [sitter, rift]);
  return (
    <div class={rift ? 'xs-face xs-rift' : 'xs-face'}>
      <div class="xs-art">
        {portrait}
        <span class="xs-tags">{tags || (!compact && <small>{sideName(rift)}</small>)}</span>
      </div>
      <b class="xs-name">
        {face?.name ?? 'Hidden card'}
        {face?.kind && shows('abilities') && <AbilityIcon kind={face.kind} />}
      </b>
      {children ?? (shows('abilities') && <span class="xs-text">{face?.brief}</span>)}
      {face && shows('arrows') && <Arrow direction={face.arrows[rift ? 'rift' : 'directorate']} />}
      {face && !rift && shows('ghosts') && <Arrow direction={face.arrows.rift} ghost />}
    </div>
  );
}
