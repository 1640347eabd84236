import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import type { Point } from '../../../engine/exogorth/rules/table.ts';
import type { Thing } from '../view/controls.ts';
import { IconButton } from '../view/IconButton.tsx';
import { AddDialog } from './AddDialog.tsx';
import { ScenesDialog } from './ScenesDialog.tsx';
import type { Desk } from './useWork.ts';

interface Props {
  desk: Desk;
  /** The middle of what is in view. */
  centre: () => Point;
  onAdd: (thing: Thing) => void;
  threats: boolean;
  onThreats: (shown: boolean) => void;
}

/** The buttons over the table, and the dialogs that they open. */
export function Toolbar({ desk: { work, open, undo, redo }, centre, onAdd, threats, onThreats }: Props): JSX.Element {
  const [dialog, setDialog] = useState<'add' | 'scenes'>();
  const close = (): void => setDialog(undefined);
  // Only a choice in a dialog can change the table, and the dialog need not be drawn again as it goes.
  const shown = useMemo(
    () =>
      dialog === 'add' ? (
        <AddDialog table={work.table} near={centre()} onAdd={(thing) => (onAdd(thing), close())} onClose={close} />
      ) : (
        dialog && <ScenesDialog open={(...opened) => (open(...opened), close())} onClose={close} />
      ),
    [dialog],
  );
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
        <IconButton icon="undo" label="Undo" off={!undo} onClick={() => undo?.()} />
        <IconButton icon="redo" label="Redo" off={!redo} onClick={() => redo?.()} />
      </div>
      {shown}
    </>
  );
}
