// The controls that the deck editor and the position editor are made of.
import type { ComponentChildren, JSX } from 'preact';
import { useId } from 'preact/hooks';
import { Choice } from '../../common/Choice.tsx';
import { SELECT_ALL } from '../../common/select-all.ts';
import './fields.css';

export interface Editing<Value> {
  value: Value;
  onChange: (value: Value) => void;
}

type Field<Value> = Editing<Value> & { label: string };

interface ButtonProps extends Pick<JSX.IntrinsicElements['button'], 'class' | 'aria-label' | 'aria-pressed'> {
  label?: ComponentChildren;
  /** Without one it is dimmed, but keeps the focus. */
  act: (() => unknown) | false | undefined;
}

export function Button({ label, act, ...rest }: ButtonProps): JSX.Element {
  return (
    <button type="button" aria-disabled={act ? undefined : true} onClick={act || undefined} {...rest}>
      {label}
    </button>
  );
}

/** The names that the editor gives to new cards. They are selected on focus, so that typing replaces them. */
const GIVEN_NAME = /^(Founder|Event) \d+[AB]?$/;

export function TextField(props: Field<string> & { limit: number; rows?: number }): JSX.Element {
  const { label, value, onChange, limit, rows } = props;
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
          <input {...shared} {...(GIVEN_NAME.test(value) && SELECT_ALL)} />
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
}

/** Offers `only` these values, or else all that have a label. */
export function Select<Value extends string>(props: Options<Value> & { only?: readonly Value[] }): JSX.Element {
  const { label, value, onChange, labels, only } = props;
  // A draft may hold a value that is not on offer. It is shown, so that it can be changed.
  const offered = new Set([...(only ?? (Object.keys(labels) as Value[])), value]);
  const options = [...offered].map((option) => [option, labels[option]] as const);
  return <Choice label={label} value={value} options={options} onChange={onChange} />;
}

/** A few options side by side, each one tap away. */
export function Segments<Value extends string>({ label, value, onChange, labels }: Options<Value>): JSX.Element {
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

export function Check({ label, value, onChange }: Field<boolean>): JSX.Element {
  return (
    <label class="check">
      <input type="checkbox" checked={value} onChange={({ currentTarget }) => onChange(currentTarget.checked)} />
      <span>{label}</span>
    </label>
  );
}

export function Counter(props: Field<number> & { least?: number; most: number }): JSX.Element {
  const { label, value, onChange, least = 0, most } = props;
  return (
    <div class="xe-counter">
      <span>{label}</span>
      <Button
        label="−"
        aria-label={`${label}: one less`}
        data-repeats
        act={value > least && (() => onChange(value - 1))}
      />
      <output aria-label={label}>{value}</output>
      <Button
        label="+"
        aria-label={`${label}: one more`}
        data-repeats
        act={value < most && (() => onChange(value + 1))}
      />
    </div>
  );
}
