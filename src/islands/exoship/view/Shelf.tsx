// Above the grid: the text of a timeline card or the dead, and the stack.
import type { ComponentChildren, JSX } from 'preact';
import type { Picture } from '../../../engine/exoship/examples/picture.ts';
import type { Card } from '../../../engine/exoship/rules/state.ts';
import { stopText } from '../../../engine/exoship/words/describe.ts';
import type { Faces, StopFace } from '../../../engine/exoship/words/faces.ts';
import { AbilityIcon } from './AbilityIcon.tsx';
import { Arrow } from './Arrow.tsx';
import { Portrait } from './Portrait.tsx';

export function Reading({ face, isNext, focus }: { face: StopFace; isNext: boolean; focus: boolean }): JSX.Element {
  return (
    <p class="xs-read" data-focus={focus || undefined}>
      <b>
        {isNext ? 'Next' : 'Now'}: {face.name}.
      </b>{' '}
      {stopText(face)}
    </p>
  );
}

export function Dead({
  faces,
  cards,
  compact,
}: {
  faces: Faces;
  cards: readonly Card[];
  compact?: boolean;
}): JSX.Element {
  return (
    <div class="xs-read xs-morgue">
      <b>Dead</b>
      {cards.map(({ founder, rift }) => {
        const name = faces.founders[founder]?.name ?? '';
        return (
          <span class={rift ? 'xs-dead xs-rift' : 'xs-dead'}>
            {!compact && <Portrait name={name} rift={rift} />}
            {name}
          </span>
        );
      })}
    </div>
  );
}

interface Props {
  faces: Faces;
  picture: Picture;
  compact?: boolean;
  /** Shows the top card's arrows and the icon of its ability. */
  detailed: boolean;
  children: ComponentChildren;
}

export function Stack({ faces, picture, compact, detailed, children }: Props): JSX.Element {
  const { stackTop, stackSize, gone = [], focus } = picture;
  const face = faces.founders[stackTop ?? -1];
  const under = gone.length === 1 ? faces.founders[gone[0]?.founder ?? -1]?.name : undefined;
  return (
    <div class="xs-stack" data-size={stackSize} data-focus={focus === 'stack' || undefined}>
      {face && !compact && <Portrait name={face.name} rift={false} />}
      <div>
        <b>{face?.name ?? (stackSize > 0 ? 'Hidden card' : 'Empty stack')}</b>{' '}
        {stackSize > 0 && <small>Stack of {stackSize}</small>}
        {gone.length > 0 ? (
          <small class="xs-gone">↓ {under ?? `${gone.length} under`}</small>
        ) : (
          face &&
          detailed && (
            <span aria-hidden="true">
              <Arrow direction={face.arrows.directorate} />
              <Arrow direction={face.arrows.rift} ghost />
              {face.kind && <AbilityIcon kind={face.kind} />}
            </span>
          )
        )}
      </div>
      {children}
    </div>
  );
}
