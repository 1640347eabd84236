import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { checkSetup } from '../../../engine/exoship/rules/setup.ts';
import { download } from '../../common/download.ts';
import { ShareButton } from '../../common/ShareButton.tsx';
import { useUndo } from '../forms/undo.ts';
import { asSentence } from '../forms/vocabulary.ts';
import { gameLink } from '../stored/links.ts';
import { OtherPositions } from './OtherPositions.tsx';
import './position.css';
import { SetUp } from './SetUp.tsx';
import { Solving } from './Solving.tsx';
import { StepThrough } from './StepThrough.tsx';
import { usePosition, type Working } from './use-position.ts';

const VIEW_LABELS = { 'set-up': 'Set up', steps: 'Step through', solver: 'Ask the solver' };
type View = keyof typeof VIEW_LABELS;

function Notices({ working }: { working: Working }): JSX.Element {
  const { linkFault, damaged, unsaved } = working;
  return (
    <div role="status">
      {linkFault && <p class="notice bad">This link cannot be opened. {asSentence(linkFault)}</p>}
      {damaged && (
        <p class="notice bad">
          Your saved position cannot be opened. {asSentence(damaged.message)} A change here replaces it.{' '}
          <button type="button" onClick={() => download('damaged-position.json', damaged.text)}>
            Download it
          </button>
        </p>
      )}
      {unsaved && (
        <p class="notice bad">
          This position is not saved: this browser’s storage is full or blocked. Share it as a link to keep it.
        </p>
      )}
    </div>
  );
}

export function WhatHappens(): JSX.Element {
  const { working, save, open } = usePosition();
  const { position } = working;
  const undoable = useUndo(position, save);
  const checked = useMemo(() => checkSetup(position.deck, position.start), [position]);
  const [view, setView] = useState<View>('set-up');
  const record = { ...position, moves: [] };
  const shown = checked.ok ? view : 'set-up';

  return (
    <div class="xe">
      <div class="xe-segments xe-tabs" role="group" aria-label="View">
        {(Object.keys(VIEW_LABELS) as View[]).map((each) => (
          <button
            type="button"
            aria-pressed={each === shown}
            disabled={!checked.ok && each !== 'set-up'}
            onClick={() => setView(each)}
          >
            {VIEW_LABELS[each]}
          </button>
        ))}
      </div>
      <Notices working={working} />
      {shown === 'set-up' && (
        <SetUp position={position} {...undoable}>
          {working.hasOthers && <OtherPositions text={working.text} onOpen={open} />}
        </SetUp>
      )}
      {checked.ok && shown === 'steps' && <StepThrough key={position} position={position} state={checked.value} />}
      {checked.ok && shown === 'solver' && <Solving state={checked.value} />}
      <div class={checked.ok ? 'xp-foot' : 'xp-foot xp-stuck'}>
        <div role="status">
          {!checked.ok && (
            <p class="notice bad">
              <b>This position is impossible.</b> {checked.message}
            </p>
          )}
        </div>
        {checked.ok && (
          <div class="row xe-even">
            {shown === 'set-up' && (
              <button type="button" class="primary" onClick={() => (setView('steps'), scrollTo(0, 0))}>
                What happens?
              </button>
            )}
            <button type="button" onClick={async () => location.assign(await gameLink(record))}>
              {shown === 'steps' ? 'Play from the start' : 'Play on'}
            </button>
            <ShareButton label="Share" makeLink={() => gameLink(record, '/exoship/position/')} />
          </div>
        )}
      </div>
    </div>
  );
}
