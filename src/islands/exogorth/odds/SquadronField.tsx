import type { JSX } from 'preact';
import { useId, useState } from 'preact/hooks';
import type { Preset } from '../../../engine/exogorth/rules/presets.ts';
import { SquadronSearch } from './SquadronSearch.tsx';
import './cards.css';

interface Props {
  preset: Preset | undefined;
  onPick: (preset: Preset) => void;
  onOther?: () => void;
}

/** Shows the chosen card, and opens the search for another. */
export function SquadronField({ preset, ...picking }: Props): JSX.Element {
  const [open, setOpen] = useState(false);
  const id = useId();
  return (
    <div class="field">
      <span id={id}>Squadron</span>
      <button
        type="button"
        class="go-card-button"
        id={`${id}-card`}
        aria-labelledby={`${id} ${id}-card`}
        aria-haspopup="dialog"
        onClick={() => setOpen(true)}
      >
        <span>{preset?.name ?? 'Another squadron'}</span>
        <svg class="icon" viewBox="0 0 20 20" aria-hidden="true">
          <path d="M9 3a6 6 0 1 0 0 12A6 6 0 0 0 9 3m4.5 10.5L18 18" />
        </svg>
      </button>
      {open && <SquadronSearch {...picking} onClose={() => setOpen(false)} />}
    </div>
  );
}
