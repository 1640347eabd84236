// The controls that the deck editor and the position editor are made of.
import type { ComponentChildren, JSX } from 'preact';
import { useId } from 'preact/hooks';
import { Choice } from '../../common/Choice.tsx';
import './fields.css';

interface Field<Value> {
  label: string;
  value: Value;
  onChange: (value: Value) => void;
}

/** The names that the editor gives to new cards. They are selected on focus, so that typing replaces them. */
const GIVEN_NAME = /^(Founder|Event) \d+[AB]?$/;

export function TextField({
  label,
  value,
  onChange,
  limit,
  rows,
}: Field<string> & { limit: number; rows?: number }): JSX.Element {
  const shared = {
    value,
    maxLength: limit,
    autocomplete: 'off',
    onInput: ({ currentTarget }: { currentTarget: { value: string } }) => onChange(currentTarget.value),
  };
  return (
    <div>
      <label class="field">
        {label}
        {rows ? (
          <textarea {...shared} rows={rows} />
        ) : (
          <input {...shared} onFocus={({ currentTarget }) => GIVEN_NAME.test(value) && currentTarget.select()} />
        )}
      </label>
      <div class="muted" aria-live="polite">
        {value.length >= limit && `That is the limit of ${limit} characters.`}
      </div>
    </div>
  );
}

interface Options<Value extends string> extends Field<Value> {
  labels: Record<Value, string>;
  /** The values on offer: all that have a label, if left out. */
  only?: readonly Value[];
}

export function Select<Value extends string>({ label, value, onChange, labels, only }: Options<Value>): JSX.Element {
  // An imported draft may hold a value that is not on offer. It is shown, so that it can be changed.
  const offered = new Set([...(only ?? (Object.keys(labels) as Value[])), value]);
  const options = [...offered].map((option) => [option, labels[option]] as const);
  return <Choice label={label} value={value} options={options} onChange={onChange} />;
}

/** A few options side by side, each one tap away. */
export function Segments<Value extends string>({
  label,
  value,
  onChange,
  labels,
}: Omit<Options<Value>, 'only'>): JSX.Element {
  const group = useId();
  return (
    <fieldset>
      <legend>{label}</legend>
      <div class="xe-segments">
        {(Object.keys(labels) as Value[]).map((option) => (
          <label class="xe-option">
            <input type="radio" name={group} checked={option === value} onChange={() => onChange(option)} />
            {labels[option]}
          </label>
        ))}
      </div>
    </fieldset>
  );
}

export function Check({
  value,
  onChange,
  children,
}: Omit<Field<boolean>, 'label'> & { children: ComponentChildren }): JSX.Element {
  return (
    <label class="check">
      <input type="checkbox" checked={value} onChange={({ currentTarget }) => onChange(currentTarget.checked)} />
      <span>{children}</span>
    </label>
  );
}

export function Counter({
  label,
  value,
  onChange,
  least = 0,
  most,
}: Field<number> & { least?: number; most: number }): JSX.Element {
  const step = (sign: string, word: string, next: number, allowed: boolean): JSX.Element => (
    <button
      type="button"
      aria-label={`${label}: ${word}`}
      aria-disabled={!allowed}
      onClick={() => allowed && onChange(next)}
    >
      {sign}
    </button>
  );
  return (
    <div class="xe-counter">
      <span>{label}</span>
      {step('−', 'one less', value - 1, value > least)}
      <output aria-label={label}>{value}</output>
      {step('+', 'one more', value + 1, value < most)}
    </div>
  );
}
