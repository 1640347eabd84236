import type { JSX } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import {
  DEFENSE_STATES,
  DEFENSE_TYPES,
  MAX_DEFENSE_TOKENS,
  MAX_HULL,
  type Defender,
  type DefenseState,
} from '../../../engine/exogorth/rules/defender.ts';
import { findPreset, freshSquadron, PRESETS } from '../../../engine/exogorth/rules/presets.ts';
import { Fold } from '../../common/Fold.tsx';
import { TokenArt } from './art.tsx';
import './odds.css';

export type Picked = Defender & { name: string; maxHull: number };

const GROUPS = {
  Generic: PRESETS.filter(({ defense }) => defense.length === 0),
  Aces: PRESETS.filter(({ defense }) => defense.length > 0),
};

const OPTIONS = Object.entries(GROUPS).map(([label, presets]) => (
  <optgroup label={label}>
    {presets.map(({ name }) => (
      <option value={name}>{name}</option>
    ))}
  </optgroup>
));

function nextState(state: DefenseState): DefenseState {
  return DEFENSE_STATES[DEFENSE_STATES.indexOf(state) + 1] ?? 'ready';
}

/** Picks a squadron from the list, or sets its hull and tokens. Any other fields of `value` are kept. */
export function SquadronPicker({ value, onChange }: { value: Picked; onChange: (value: Picked) => void }): JSX.Element {
  const { hull, maxHull, defense } = value;
  const full = hull >= MAX_HULL;
  const card = findPreset(value.name);
  const listed = card?.name ?? '';
  const list = useRef<HTMLSelectElement>(null);
  const change = (changes: Partial<Picked>): void => onChange({ ...value, ...changes });

  function pick(name: string): void {
    const preset = findPreset(name);
    change({ alwaysObstructed: undefined, ...(preset ? freshSquadron(preset) : { name: 'Squadron' }) });
  }

  function setHull(wanted: number): void {
    if (wanted < 1 || wanted > MAX_HULL) return;
    // Taking back hull that was added above the card's is not damage.
    const raised = hull === maxHull && card && maxHull > card.hull;
    change({ hull: wanted, maxHull: raised ? wanted : Math.max(maxHull, wanted) });
  }

  // The list works before the script has loaded, and a choice made then must not be lost.
  useEffect(() => {
    if (list.current && list.current.value !== listed) pick(list.current.value);
  }, []);

  return (
    <div class="go-picker">
      <div class="go-picker-main">
        <label class="field">
          Squadron
          <select autocomplete="off" ref={list} value={listed} onChange={(event) => pick(event.currentTarget.value)}>
            {OPTIONS}
            <option value="">Another squadron</option>
          </select>
        </label>
        <fieldset data-repeats>
          <legend>Hull left</legend>
          <button type="button" aria-label="Less hull" aria-disabled={hull <= 1} onClick={() => setHull(hull - 1)}>
            −
          </button>
          <output>{hull}</output>
          <button type="button" aria-label="More hull" aria-disabled={full} onClick={() => setHull(hull + 1)}>
            +
          </button>
        </fieldset>
      </div>
      {defense.length > 0 && (
        <div class="row" role="group" aria-label="Defense tokens">
          {defense.map((token, index) => (
            <button
              type="button"
              class="go-flip"
              onClick={() => change({ defense: defense.with(index, { ...token, state: nextState(token.state) }) })}
            >
              <TokenArt token={token} />
            </button>
          ))}
          <span class="muted">Tap one to turn it.</span>
        </div>
      )}
      <Fold summary="Other tokens, and the slider">
        <div class="row">
          {DEFENSE_TYPES.map((type) => (
            <button
              type="button"
              aria-disabled={defense.length >= MAX_DEFENSE_TOKENS}
              onClick={() =>
                defense.length < MAX_DEFENSE_TOKENS && change({ defense: [...defense, { type, state: 'ready' }] })
              }
            >
              Add {type}
            </button>
          ))}
          <button
            type="button"
            class="quiet"
            aria-disabled={defense.length === 0}
            onClick={() => change({ defense: defense.slice(0, -1) })}
          >
            Remove the last
          </button>
        </div>
        <label class="check">
          <input
            type="checkbox"
            autocomplete="off"
            checked={value.activated ?? false}
            onChange={(event) => change({ activated: event.currentTarget.checked })}
          />
          Already activated
        </label>
      </Fold>
    </div>
  );
}
