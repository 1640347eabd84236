import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { IconButton } from '../view/IconButton.tsx';
import { AddDialog } from './AddDialog.tsx';
import { ScenesDialog } from './ScenesDialog.tsx';
import type { Desk } from './desk.ts';

interface Props {
  desk: Desk;
  threats: boolean;
  onThreats: (shown: boolean) => void;
}

/** The buttons over the table, and the dialogs that they open. */
export function Toolbar({ desk, threats, onThreats }: Props): JSX.Element {
  const { work, undo, redo } = desk;
  const [dialog, setDialog] = useState<'add' | 'scenes'>();
  const close = (): void => setDialog(undefined);
  return (
    <>
      <div class="calc-tools needs-script">
        <button type="button" aria-disabled={Boolean(work.act)} onClick={() => work.act || setDialog('add')}>
          Add
        </button>
        <button type="button" onClick={() => setDialog('scenes')}>
          Scenes
        </button>
        <button type="button" aria-pressed={threats} onClick={() => onThreats(!threats)}>
          Threats
        </button>
        <IconButton repeats icon="undo" label="Undo" off={!undo} onClick={() => undo?.()} />
        <IconButton repeats icon="redo" label="Redo" off={!redo} onClick={() => redo?.()} />
      </div>
      {dialog === 'add' && <AddDialog {...desk} onClose={close} />}
      {dialog === 'scenes' && <ScenesDialog open={(...opened) => (desk.open(...opened), close())} onClose={close} />}
    </>
  );
}
