import type { JSX } from 'preact';
import { ABILITIES, ruleBentBy, type AbilityId } from '../../../engine/exogorth/rules/abilities.ts';
import { abilitiesOf } from '../../../engine/exogorth/rules/card-effects.ts';
import type { Defender } from '../../../engine/exogorth/rules/defender.ts';
import type { Omission } from '../../../engine/exogorth/rules/unmodelled.ts';
import { ABILITY_TEXTS, OMISSION_TEXTS, reachText } from '../../../engine/exogorth/words/ability-lines.ts';
import { RuleLink } from '../../common/RuleLink.tsx';
import './cards.css';

function Cited({ lead, items }: { lead: string; items: [ruling: string, text: string][] }): JSX.Element | null {
  if (items.length === 0) return null;
  return (
    <span>
      {lead}
      {items.map(([ruling, text], index) => (
        <>
          {index > 0 ? ', ' : ' '}
          <RuleLink rule="attack-steps" ruling={ruling}>
            {text}
          </RuleLink>
        </>
      ))}
      .{' '}
    </span>
  );
}

/** Goes beside any figures: the cards that they count, and those that could change them and are left out. */
export function CardNotes({ defender, omissions }: { defender: Defender; omissions: Omission[] }): JSX.Element | null {
  const counted = abilitiesOf(defender).map((id) => ABILITIES[id]);
  if (counted.length + omissions.length === 0) return null;
  return (
    <p class="muted go-notes">
      <Cited
        lead="Counted:"
        items={counted.map(({ ruling, card, helps }) => [ruling, helps ? card : `${card}’s ability`])}
      />
      <Cited lead="Not counted:" items={omissions.map(({ ruling }) => [ruling, OMISSION_TEXTS[ruling]])} />
    </p>
  );
}

interface SwitchProps {
  id: AbilityId;
  on: boolean;
  /** Without it, the supporter is on the table and its reach is measured. */
  onChange?: (on: boolean) => void;
}

export function SupportSwitch({ id, on, onChange }: SwitchProps): JSX.Element {
  const { card, ruling } = ABILITIES[id];
  return (
    <div class="go-switch">
      <label class="check">
        <input type="checkbox" autocomplete="off" checked={on} disabled={!onChange} onChange={() => onChange?.(!on)} />
        <span>
          <b>{card}</b> at {reachText(id)}
          <span class="muted">
            {ABILITY_TEXTS[id]}. {!onChange && 'Measured on the table.'}
          </span>
        </span>
      </label>
      <RuleLink rule={ruleBentBy(id)} ruling={ruling} />
    </div>
  );
}
