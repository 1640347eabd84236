import type { JSX } from 'preact';
import { labelOf } from '../../../engine/exogorth/words/names.ts';
import { withThing, type Squadron } from '../../../engine/exogorth/rules/table.ts';
import { Choice } from '../../common/Choice.tsx';
import { Paused } from '../../common/Paused.tsx';
import { SquadronPicker } from '../odds/SquadronPicker.tsx';
import { findThing, thingsOf } from '../view/controls.ts';
import type { Desk } from './desk.ts';
import { againstObstacle, isExogorth, unusedName, without } from './edits.ts';
import { PLAYER_OPTIONS } from './fields.tsx';
import { Position } from './Position.tsx';

function SquadronFields({ work: { table }, change, squadron }: Desk & { squadron: Squadron }): JSX.Element {
  const cardName = squadron.name.replace(/ \d+$/, '');
  const edit = (part: Partial<Squadron>): void => change(() => ({ table: withThing(table, { ...squadron, ...part }) }));
  const nameFor = (card: string): string =>
    card === cardName ? squadron.name : unusedName(without(table, squadron.id), card);
  return (
    <>
      <SquadronPicker
        value={{ ...squadron, name: cardName }}
        onChange={(card) => edit({ ...card, name: nameFor(card.name) })}
      />
      <Choice label="Owner" value={squadron.owner} options={PLAYER_OPTIONS} onChange={(owner) => edit({ owner })} />
    </>
  );
}

export function EditPanel(desk: Desk): JSX.Element {
  const { work, change, controls, dragging } = desk;
  const { table } = work;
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
          onClick={() => change(() => ({ table: withThing(table, againstObstacle(table, thing)) }))}
        >
          Slide it to the nearest obstacle
        </button>
      )}
      <Paused when={dragging}>{thing && 'owner' in thing && <SquadronFields {...desk} squadron={thing} />}</Paused>
      <p class="muted">Nothing is checked while you lay out the table. To place or move by the rules, use Play.</p>
    </div>
  );
}
