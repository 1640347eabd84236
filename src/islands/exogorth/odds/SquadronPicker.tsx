import type { JSX } from 'preact';
import { couldHelp } from '../../../engine/exogorth/rules/card-effects.ts';
import { DEFENSE_TYPES, MAX_DEFENSE_TOKENS, MAX_HULL, type Defender } from '../../../engine/exogorth/rules/defender.ts';
import { freshSquadron, presetOf, type Preset } from '../../../engine/exogorth/rules/presets.ts';
import { Fold } from '../../common/Fold.tsx';
import { Counter, Tokens } from './fields.tsx';
import { SquadronField } from './SquadronField.tsx';
import './odds.css';

export type Picked = Defender & { name: string; maxHull: number };

/** Picks a squadron's card, or sets its hull and tokens. Any other fields of `value` are kept. */
export function SquadronPicker({ value, onChange }: { value: Picked; onChange: (value: Picked) => void }): JSX.Element {
  const { hull, maxHull, defense } = value;
  const card = presetOf(value);
  const change = (changes: Partial<Picked>): void => onChange({ ...value, ...changes });

  function pick(preset?: Preset): void {
    const next = preset ? freshSquadron(preset) : { name: 'Squadron', card: undefined };
    const support = value.support?.filter(({ ability }) => couldHelp(ability, next));
    change({ ...next, support, alwaysObstructed: undefined });
  }

  function setHull(wanted: number): void {
    // Taking back hull that was added above the card's is not damage.
    const raised = hull === maxHull && card && maxHull > card.hull;
    change({ hull: wanted, maxHull: raised ? wanted : Math.max(maxHull, wanted) });
  }

  return (
    <div class="go-picker">
      <div class="go-picker-main">
        <SquadronField preset={card} onPick={pick} onOther={pick} />
        <Counter
          legend="Hull left"
          steps={['Less hull', 'More hull']}
          range={[1, MAX_HULL]}
          value={hull}
          onChange={setHull}
        />
      </div>
      {defense.length > 0 && (
        <Tokens label="Defense tokens" defense={defense} onChange={(next) => change({ defense: next })} />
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
