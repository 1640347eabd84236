import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { labelOf } from '../../../engine/exogorth/words/names.ts';
import { byId, withPiece, withSquadron, type Squadron, type Table } from '../../../engine/exogorth/rules/table.ts';
import { Choice } from '../../common/Choice.tsx';
import { SquadronPicker } from '../odds/SquadronPicker.tsx';
import { findThing, thingsOf, type BoardControls } from '../view/controls.ts';
import { againstObstacle, isExogorth, unusedName, without } from './edits.ts';
import { PLAYER_OPTIONS } from './fields.tsx';
import { Position } from './Position.tsx';
import type { Change, PanelProps } from './work.ts';

function SquadronFields({ squadron, change }: { squadron: Squadron; change: Change }): JSX.Element {
  const { id, name, owner, hull, maxHull, defense, activated, alwaysObstructed } = squadron;
  const cardName = name.replace(/ \d+$/, '');
  const edit = (part: (table: Table) => Partial<Squadron>): void =>
    change(({ table }) => ({ table: withSquadron(table, { ...byId(table.squadrons, id), ...part(table) }) }));
  return useMemo(
    () => (
      <>
        <SquadronPicker
          value={{ name: cardName, hull, maxHull, defense, activated, alwaysObstructed }}
          onChange={(card) =>
            edit((table) => ({
              ...card,
              name: card.name === cardName ? name : unusedName(without(table, id), card.name),
            }))
          }
        />
        <Choice
          label="Owner"
          value={owner}
          options={PLAYER_OPTIONS}
          onChange={(next) => edit(() => ({ owner: next }))}
        />
      </>
    ),
    [id, name, owner, hull, maxHull, defense, activated, alwaysObstructed],
  );
}

export function EditPanel({
  work: { table },
  change,
  controls,
}: PanelProps & { controls: BoardControls }): JSX.Element {
  const thing = findThing(table, controls.selected);
  const options = thingsOf(table).map((each) => [each.id, 'token' in each ? labelOf(table, each) : each.name] as const);
  return (
    <div class="stack">
      <div class="calc-choose">
        <Choice
          label="Selected piece"
          value={thing?.id ?? ''}
          options={[['', 'None'], ...options]}
          onChange={(id) => controls.onSelect?.(id)}
        />
        {thing && (
          <button type="button" onClick={() => controls.onRemove?.(thing.id)}>
            Remove
          </button>
        )}
      </div>
      <Position controls={controls} area={table.area} />
      {thing && isExogorth(thing) && (
        <button
          type="button"
          onClick={() => change(() => ({ table: withPiece(table, againstObstacle(table, thing)) }))}
        >
          Slide it to the nearest obstacle
        </button>
      )}
      {thing && 'owner' in thing && <SquadronFields squadron={thing} change={change} />}
      <p class="muted">Nothing is checked while you lay out the table. To place or move by the rules, use Play.</p>
    </div>
  );
}
