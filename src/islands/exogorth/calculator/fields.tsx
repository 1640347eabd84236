import type { ComponentChildren, JSX } from 'preact';
import { useId, useLayoutEffect, useRef, useState } from 'preact/hooks';
import { MAX_NAME_LENGTH } from '../../../engine/exogorth/formats/scene-file-schema.ts';

export const PLAYER_OPTIONS = [
  ['first', 'First player'],
  ['second', 'Second player'],
] as const;

interface TypedProps {
  label: string;
  value: string;
  numeric?: boolean;
  maxLength?: number;
  /** Takes what was typed, or says what is wrong with it. */
  onEnter: (text: string) => string | undefined;
}

/** A field that takes effect on Enter or on leaving it, so that half-typed text changes nothing. */
export function TypedField({ label, value, numeric, maxLength, onEnter }: TypedProps): JSX.Element {
  const [draft, setDraft] = useState<{ over: string; text: string; fault?: string }>();
  const faultId = useId();
  const typed = draft?.over === value ? draft : undefined;
  function enter(text: string): void {
    const fault = onEnter(text.trim());
    setDraft(fault ? { over: value, text, fault } : undefined);
  }
  return (
    <div>
      <label class="field">
        {label}
        <input
          value={typed?.text ?? value}
          inputMode={numeric ? 'decimal' : undefined}
          maxLength={maxLength}
          aria-invalid={Boolean(typed?.fault)}
          aria-describedby={faultId}
          onFocus={(event) => numeric && event.currentTarget.select()}
          onInput={(event) => setDraft({ over: value, text: event.currentTarget.value })}
          onChange={(event) => enter(event.currentTarget.value)}
        />
      </label>
      <span id={faultId} class="calc-fault" role="alert">
        {typed?.fault}
      </span>
    </div>
  );
}

interface NameProps {
  name: string;
  onName: (name: string) => void;
}

export function NameField({ label, name, onName }: NameProps & { label: string }): JSX.Element {
  const enter = (text: string): string | undefined => (text ? void onName(text) : 'Type a name.');
  return <TypedField label={label} value={name} maxLength={MAX_NAME_LENGTH} onEnter={enter} />;
}

/** An entry of a list, with a pencil that turns it into a field for its name. */
export function Renamable({ name, onName, children }: NameProps & { children: ComponentChildren }): JSX.Element {
  const [editing, setEditing] = useState(false);
  const row = useRef<HTMLDivElement>(null);
  const pencil = useRef<HTMLButtonElement>(null);
  useLayoutEffect(() => {
    const field = row.current?.querySelector('input');
    field?.focus();
    field?.select();
  }, [editing]);
  function onKeyDown(event: KeyboardEvent): void {
    if (event.key !== 'Enter' || event.target === pencil.current || !editing) return;
    event.preventDefault();
    // Leaving the field is what enters its text.
    pencil.current?.focus();
    setEditing(false);
  }
  return (
    <div class="calc-renamable" ref={row} onKeyDown={onKeyDown}>
      {editing ? <NameField label="New name" name={name} onName={onName} /> : children}
      <button
        ref={pencil}
        key="pencil"
        type="button"
        class="quiet"
        aria-label={editing ? 'Done' : `Rename ${name}`}
        onClick={() => setEditing(!editing)}
      >
        <svg class="icon" viewBox="0 0 20 20" aria-hidden="true">
          <path d={editing ? 'M4 11l4 4 8-10' : 'M3 17l1-4L14 3l3 3L7 16zm9-12 3 3'} />
        </svg>
      </button>
    </div>
  );
}
