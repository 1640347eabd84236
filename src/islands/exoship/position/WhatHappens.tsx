import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { checkPosition } from '../../../engine/exoship/formats/check-position.ts';
import { asMeant } from '../../../engine/exoship/rules/position.ts';
import type { Move } from '../../../engine/exoship/rules/state.ts';
import { Notice } from '../../common/Notice.tsx';
import { SavingNotice } from '../../common/SavingNotice.tsx';
import { ShareButton } from '../../common/ShareButton.tsx';
import { Button } from '../forms/Fields.tsx';
import { useUndo } from '../forms/undo.ts';
import { asSentence } from '../../../engine/exoship/words/deck-labels.ts';
import { gameLink } from '../stored/links.ts';
import { downloadDamaged, OtherPositions } from './OtherPositions.tsx';
import './position.css';
import { isHelped } from './position.ts';
import { SetUp } from './SetUp.tsx';
import { Solving } from './Solving.tsx';
import { StepThrough } from './StepThrough.tsx';
import { usePosition } from './use-position.ts';

const VIEW_LABELS = { 'set-up': 'Set up', steps: 'Step through', solver: 'Ask the solver' };
type View = keyof typeof VIEW_LABELS;

export function WhatHappens(): JSX.Element {
  const [working, save] = usePosition();
  const { position, linkFault, damaged } = working;
  const { deck, start } = position;
  const undoable = useUndo(position, (next) => save({ position: next }));
  const checked = useMemo(() => checkPosition(deck, start), [position]);
  const [view, setView] = useState<View>('set-up');
  const shown = checked.ok ? view : 'set-up';
  const record = { deck, start: asMeant(start), moves: [], hinted: isHelped(working) };
  const play = async (moves: Move[]): Promise<void> => location.assign(await gameLink({ ...record, moves }));

  return (
    <div class="xe">
      <div class="xe-segments xe-tabs" role="group" aria-label="View">
        {(Object.keys(VIEW_LABELS) as View[]).map((each) => (
          <Button
            label={VIEW_LABELS[each]}
            aria-pressed={each === shown}
            act={(checked.ok || each === 'set-up') && (() => setView(each))}
          />
        ))}
      </div>
      <Notice message={linkFault && `This link cannot be opened. ${asSentence(linkFault)}`} />
      {damaged && (
        <Notice message={`Your saved position cannot be opened. ${asSentence(damaged.message)}`}>
          It has been left as it is. <Button label="Download it" act={() => downloadDamaged(damaged.text)} />
        </Notice>
      )}
      <SavingNotice thing="position" status={working.status}>
        Share it as a link to keep it.
      </SavingNotice>
      {shown === 'set-up' && (
        <SetUp position={position} {...undoable}>
          {working.hasOthers && <OtherPositions own={working.slot} onOpen={save} />}
        </SetUp>
      )}
      {checked.ok && shown === 'steps' && (
        <StepThrough key={position} record={record} state={checked.value} onPlay={play} />
      )}
      {checked.ok && shown === 'solver' && <Solving state={checked.value} onUsed={() => save({ helped: start })} />}
      {checked.ok ? (
        <div class="xp-foot row xe-even">
          {shown === 'set-up' && <Button label="What happens?" class="primary" act={() => setView('steps')} />}
          <Button label={shown === 'steps' ? 'Play from the start' : 'Play on'} act={() => play([])} />
          <ShareButton label="Share" makeLink={() => gameLink(record, '/exoship/position/')} />
        </div>
      ) : (
        <p class="notice bad xp-stuck" role="alert">
          <b>This position is impossible.</b> {checked.message}
        </p>
      )}
    </div>
  );
}
