import type { JSX } from 'preact';
import { IconButton } from '../view/IconButton.tsx';
import type { Desk } from './desk.ts';
import { EMPTY_SCENE } from './opening.ts';

interface Props {
  desk: Desk;
  threats: boolean;
  onThreats: (shown: boolean) => void;
  onScenes: () => void;
}

/** The buttons over the table. */
export function Toolbar({ desk: { open, undo, redo }, threats, onThreats, onScenes }: Props): JSX.Element {
  return (
    <div class="calc-tools needs-script">
      <button type="button" aria-label="New table" onClick={() => open(EMPTY_SCENE)}>
        New
      </button>
      <button type="button" onClick={onScenes}>
        Scenes
      </button>
      <button type="button" aria-pressed={threats} onClick={() => onThreats(!threats)}>
        Threats
      </button>
      <IconButton repeats icon="undo" label="Undo" off={!undo} onClick={() => undo?.()} />
      <IconButton repeats icon="redo" label="Redo" off={!redo} onClick={() => redo?.()} />
    </div>
  );
}
