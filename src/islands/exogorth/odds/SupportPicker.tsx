import type { JSX } from 'preact';
import { ABILITIES, type AbilityId } from '../../../engine/exogorth/rules/abilities.ts';
import { freshSupporter, supporterOf, supportFor } from '../../../engine/exogorth/rules/card-effects.ts';
import { MAX_SHIELDS, type Defender, type Supporter } from '../../../engine/exogorth/rules/defender.ts';
import { giverOf, offTable, supported, withSupported } from '../../../engine/exogorth/rules/support.ts';
import type { Squadron, Table } from '../../../engine/exogorth/rules/table.ts';
import { SupportSwitch } from './CardNotes.tsx';
import { Counter, Tokens } from './fields.tsx';

function Stock({ supporter, onChange }: { supporter: Supporter; onChange: (next: Supporter) => void }): JSX.Element {
  const { ability, defense, shields, exhausted = false } = supporter;
  const change = (part: Partial<Supporter>): void => onChange({ ...supporter, ...part });
  return (
    <div class="go-stock">
      {defense && (
        <Tokens
          label={`${ABILITIES[ability].card}’s tokens`}
          defense={defense}
          onChange={(next) => change({ defense: next })}
        />
      )}
      {shields !== undefined && (
        <>
          <Counter
            legend="Front shields to spare"
            steps={['Fewer shields', 'More shields']}
            range={[0, MAX_SHIELDS]}
            value={shields}
            onChange={(next) => change({ shields: next })}
          />
          <label class="check">
            <input type="checkbox" checked={exhausted} onChange={() => change({ exhausted: !exhausted })} />
            Exhausted
          </label>
        </>
      )}
    </div>
  );
}

interface Props {
  defender: Defender;
  onChange: (support: Supporter[]) => void;
  /** A supporter as it stands when it is switched on. */
  fresh?: (id: AbilityId) => Supporter;
  /** Whether the table, and not the reader, says if it is in reach. */
  isMeasured?: (id: AbilityId) => boolean;
}

/** A switch for each card that could support this squadron, with what that card has left to spend. */
export function SupportPicker({ defender, onChange, fresh = freshSupporter, isMeasured }: Props): JSX.Element | null {
  const ids = supportFor(defender);
  if (ids.length === 0) return null;
  const set = (id: AbilityId, next?: Supporter): void =>
    onChange(ids.flatMap((each) => (each === id ? next : supporterOf(defender, each)) ?? []));
  return (
    <fieldset class="go-support">
      <legend>Friendly cards in reach</legend>
      {ids.map((id) => {
        const [supporter, measured] = [supporterOf(defender, id), isMeasured?.(id)];
        return (
          <div key={id}>
            <SupportSwitch
              id={id}
              on={Boolean(supporter)}
              onChange={measured ? undefined : (on) => set(id, on ? fresh(id) : undefined)}
            />
            {supporter && !measured && <Stock supporter={supporter} onChange={(next) => set(id, next)} />}
          </div>
        );
      })}
    </fieldset>
  );
}

interface TableProps {
  table: Table;
  squadron: Squadron;
  onChange: (table: Table) => void;
}

/** The same for a squadron on a table, where friends share their supporters. */
export function TableSupport({ table, squadron, onChange }: TableProps): JSX.Element {
  return (
    <SupportPicker
      defender={supported(table, squadron)}
      fresh={(id) => offTable(table, squadron.owner, id)}
      isMeasured={(id) => Boolean(giverOf(table, squadron.owner, id))}
      onChange={(support) => onChange(withSupported(table, { ...squadron, support }))}
    />
  );
}
