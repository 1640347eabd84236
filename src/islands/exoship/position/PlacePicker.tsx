import type { JSX } from 'preact';
import { capitalised } from '../../../engine/common/words.ts';
import { itemAt } from '../../../engine/exoship/rules/deck.ts';
import { stopFace } from '../../../engine/exoship/words/faces.ts';
import { cardAt, seatOf, withFlipped } from '../../../engine/exoship/rules/grid.ts';
import { nameOf, type FounderId, type Setup } from '../../../engine/exoship/rules/state.ts';
import { generationName, sideName } from '../../../engine/exoship/words/wording.ts';
import { stopText } from '../../../engine/exoship/words/describe.ts';
import { Button } from '../forms/Fields.tsx';
import { exchange, putEvent, putInCell, putUnderStack, type Cell } from './arrange.ts';
import { Picker, type Option } from './Picker.tsx';
import type { Position } from './position.ts';

/** Somewhere that a card can lie: a cell of the grid, a depth in the stack, or an index in the timeline. */
export type Place = Cell | { depth: number } | { event: number };

function cellName({ column, rank }: Cell): string {
  return `${capitalised(generationName(column))}, rank ${rank + 1}`;
}

export function depthName(depth: number): string {
  return depth === 0 ? 'Top of stack' : `Stack, card ${depth + 1}`;
}

interface Props {
  position: Position;
  place: Place;
  onChange: (start: Setup) => void;
  onClose: () => void;
}

/** Asks which card lies in a place. */
export function PlacePicker({ position, place, onChange, onClose }: Props): JSX.Element {
  const { deck, start } = position;

  if ('event' in place) {
    const options = deck.events.flatMap((faces, card) =>
      ([0, 1] as const).map((face) => ({
        name: faces[face].name,
        detail: stopText(stopFace(faces[face])),
        onPick: () => onChange(putEvent(start, place.event, { card, face })),
      })),
    );
    return <Picker title={`Which event is in round ${place.event + 2}?`} options={options} onClose={onClose} />;
  }

  const founders = (except: FounderId | undefined, put: (founder: FounderId) => Setup): Option[] =>
    deck.founders
      .flatMap(({ name }, founder) => {
        const seat = seatOf(start.grid, founder);
        const detail = seat ? cellName(seat) : depthName(start.stack.indexOf(founder));
        return founder === except ? [] : [{ name, detail, onPick: () => onChange(put(founder)) }];
      })
      .sort((one, other) => one.name.localeCompare(other.name));

  if ('depth' in place) {
    const here = itemAt(start.stack, place.depth);
    const options = founders(here, (founder) => exchange(start, founder, here));
    return (
      <Picker title={`${depthName(place.depth)}: ${nameOf(position, here)}`} options={options} onClose={onClose}>
        <p>Put another founder here. The two change places.</p>
      </Picker>
    );
  }

  const card = cardAt(start.grid, place.column, place.rank);
  const options = founders(card?.founder, (founder) => putInCell(start, founder, place));
  const title = `${cellName(place)}: ${card ? nameOf(position, card.founder) : 'who is here?'}`;
  const finish = (next: Setup): void => (onChange(next), onClose());
  return (
    <Picker title={title} options={options} onClose={onClose}>
      {card && (
        <>
          <div class="row xe-even">
            <Button
              label={`Flip to ${sideName(!card.rift)}`}
              class="primary"
              act={() => finish(withFlipped(start, card.founder))}
            />
            <Button label="Put under the stack" act={() => finish(putUnderStack(start, card.founder))} />
          </div>
          <p>Or put another founder here. The two change places.</p>
        </>
      )}
    </Picker>
  );
}
