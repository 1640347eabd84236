import type { JSX } from 'preact';
import { withThing, type Piece, type Squadron } from '../../../engine/exogorth/rules/table.ts';
import { presetOf } from '../../../engine/exogorth/rules/presets.ts';
import { TOKENS } from '../../../engine/exogorth/rules/tokens.ts';
import { labelOf } from '../../../engine/exogorth/words/names.ts';
import { Choice } from '../../common/Choice.tsx';
import { Paused } from '../../common/Paused.tsx';
import { Choices } from '../odds/Choices.tsx';
import { SquadronPicker, type Picked } from '../odds/SquadronPicker.tsx';
import { findThing, thingsOf } from '../view/controls.ts';
import { Nudges } from '../view/Nudges.tsx';
import type { Desk } from './desk.ts';
import { renamed, unusedName } from './adding.ts';
import { without } from './edits.ts';
import { NameField, PLAYER_OPTIONS } from './fields.tsx';
import { Position } from './Position.tsx';
import { Ruler } from './Ruler.tsx';
import { shapesOf } from './stock.ts';
import { Thumbnail } from './Tray.tsx';

function SquadronFields({ work: { table }, change, squadron }: Desk & { squadron: Squadron }): JSX.Element {
  const edit = (part: Partial<Squadron>): void => change(() => ({ table: withThing(table, { ...squadron, ...part }) }));
  const nameFor = (picked: Picked): string =>
    presetOf(picked) === presetOf(squadron) ? squadron.name : unusedName(without(table, squadron.id), picked.name);
  return (
    <>
      <div class="calc-fields calc-pair">
        <NameField label="Name" name={squadron.name} onName={(name) => edit(renamed(squadron, name))} />
        <Choice label="Owner" value={squadron.owner} options={PLAYER_OPTIONS} onChange={(owner) => edit({ owner })} />
      </div>
      <SquadronPicker value={squadron} onChange={(picked) => edit({ ...picked, name: nameFor(picked) })} />
    </>
  );
}

function Shapes({ work: { table }, change, piece }: Desk & { piece: Piece }): JSX.Element | null {
  const shapes = shapesOf(piece.token);
  if (shapes.length < 2) return null;
  const choices = shapes.map((token) => {
    const { kind, name, width, height } = TOKENS[token];
    return {
      label: kind === 'ship' ? name : `${width} × ${height} mm`,
      picture: <Thumbnail of={{ token }} />,
      chosen: token === piece.token,
      choose: () => change(() => ({ table: withThing(table, { ...piece, token }) })),
    };
  });
  return (
    <div class="calc-shapes">
      <Choices question="Which one is it?" choices={choices} />
    </div>
  );
}

export function EditPanel(desk: Desk): JSX.Element {
  const { work, controls, dragging } = desk;
  const { table } = work;
  const thing = findThing(table, controls.selected);
  const options = thingsOf(table).map((each) => [each.id, 'token' in each ? labelOf(table, each) : each.name] as const);
  return (
    <div class="stack calc-edit">
      {thing && (
        <>
          <Ruler key={thing.id} table={table} thing={thing} controls={controls} />
          <div class="calc-choose">
            <Nudges {...controls} />
            <button type="button" onClick={() => controls.onRemove?.(thing.id)}>
              Remove
            </button>
          </div>
        </>
      )}
      <Paused when={dragging}>
        {thing &&
          ('owner' in thing ? <SquadronFields {...desk} squadron={thing} /> : <Shapes {...desk} piece={thing} />)}
        {options.length > (thing ? 1 : 0) && (
          <Choice
            label="Selected piece"
            value={thing?.id ?? ''}
            options={[['', 'None'], ...options]}
            onChange={(id) => controls.onSelect?.(id)}
          />
        )}
      </Paused>
      <Position controls={controls} area={table.area} />
      <p class="muted">Nothing is checked while you lay out the table. To place or move by the rules, use Play.</p>
    </div>
  );
}
