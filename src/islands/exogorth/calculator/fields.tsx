import type { JSX } from 'preact';
import { useId, useState } from 'preact/hooks';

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
