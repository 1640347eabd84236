import type { JSX } from 'preact';
import { DEFENSE_STATES, type DefenseToken } from '../../../engine/exogorth/rules/defender.ts';
import { TokenArt } from './art.tsx';
import './odds.css';

interface TokensProps {
  label: string;
  defense: readonly DefenseToken[];
  onChange: (defense: DefenseToken[]) => void;
}

/** Each tap turns a token: ready, exhausted, discarded. */
export function Tokens({ label, defense, onChange }: TokensProps): JSX.Element {
  function turn({ type, state }: DefenseToken, index: number): void {
    onChange(defense.with(index, { type, state: DEFENSE_STATES[DEFENSE_STATES.indexOf(state) + 1] ?? 'ready' }));
  }
  return (
    <div class="row" role="group" aria-label={label}>
      {defense.map((token, index) => (
        <button type="button" class="go-flip" onClick={() => turn(token, index)}>
          <TokenArt token={token} />
        </button>
      ))}
      <span class="muted">Tap one to turn it.</span>
    </div>
  );
}

interface CounterProps {
  legend: string;
  /** The names of its two buttons. */
  steps: [less: string, more: string];
  range: [least: number, most: number];
  value: number;
  onChange: (value: number) => void;
}

export function Counter({ legend, steps, range: [least, most], value, onChange }: CounterProps): JSX.Element {
  const step = (label: string, sign: string, next: number): JSX.Element => {
    const allowed = next >= least && next <= most;
    return (
      <button type="button" aria-label={label} aria-disabled={!allowed} onClick={() => allowed && onChange(next)}>
        {sign}
      </button>
    );
  };
  return (
    <fieldset class="go-counter" data-repeats>
      <legend>{legend}</legend>
      {step(steps[0], '−', value - 1)}
      <output>{value}</output>
      {step(steps[1], '+', value + 1)}
    </fieldset>
  );
}
