import type { JSX } from 'preact';
import { IconButton } from '../view/IconButton.tsx';

interface Props {
  /** Each is absent while it cannot be done. */
  onAdd?: () => void;
  undo?: () => void;
  redo?: () => void;
  onScenes: () => void;
  threats: boolean;
  onThreats: (shown: boolean) => void;
}

export function Toolbar({ onAdd, undo, redo, onScenes, threats, onThreats }: Props): JSX.Element {
  return (
    <div class="calc-tools needs-script">
      <button type="button" aria-disabled={!onAdd} onClick={onAdd}>
        Add
      </button>
      <button type="button" onClick={onScenes}>
        Scenes
      </button>
      <button type="button" aria-pressed={threats} onClick={() => onThreats(!threats)}>
        Threats
      </button>
      <IconButton icon="undo" label="Undo" off={!undo} onClick={() => undo?.()} />
      <IconButton icon="redo" label="Redo" off={!redo} onClick={() => redo?.()} />
    </div>
  );
}
