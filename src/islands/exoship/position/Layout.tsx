import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { stateOf } from '../../../engine/exoship/rules/deal.ts';
import { itemAt } from '../../../engine/exoship/rules/deck.ts';
import { facesOf } from '../../../engine/exoship/words/faces.ts';
import { seatOf } from '../../../engine/exoship/rules/grid.ts';
import { pictureOf } from '../../../engine/exoship/examples/picture.ts';
import { asMeant } from '../../../engine/exoship/rules/position.ts';
import type { Setup } from '../../../engine/exoship/rules/state.ts';
import { generationName } from '../../../engine/exoship/words/wording.ts';
import { Button } from '../forms/Fields.tsx';
import { Board, rowsFor } from '../view/Board.tsx';
import { Seats } from '../view/Seats.tsx';
import { stopsOf } from '../view/stops.ts';
import type { Place } from './PlacePicker.tsx';
import type { Position } from './position.ts';

interface Props {
  position: Position;
  onChange: (start: Setup) => void;
  onAsk: (place: Place | undefined) => void;
}

/** The table, with a button over every card and under every column. */
export function Layout({ position: { deck, start }, onChange, onAsk }: Props): JSX.Element {
  const faces = useMemo(() => facesOf(deck), [deck.founders]);
  const picture = useMemo(() => pictureOf(stateOf(deck, asMeant(start))), [deck, start]);
  const stops = stopsOf(faces, picture);

  function coverStop(place: number): JSX.Element {
    const { face, planet } = itemAt(stops, place);
    function tap(): void {
      if (!planet) onAsk({ event: place - 1 });
      else if (place === 0) onChange({ ...start, origin: planet === 'earth' ? 'mars' : 'earth' });
      else onChange({ ...start, destination: planet === 'axios' ? 'mariposa' : 'axios' });
    }
    const name = `${face.name}: ${planet ? 'flip' : 'change'} this card`;
    return <Button class="xs-cover" aria-label={name} act={tap} />;
  }

  const coverStack = start.stack.length > 0 && (
    <Button class="xs-cover" aria-label="Change the top of the stack" act={() => onAsk({ depth: 0 })} />
  );
  return (
    <Board faces={faces} picture={picture} rows={rowsFor([picture]) + 1} coverStop={coverStop} coverStack={coverStack}>
      <Seats faces={faces} picture={picture} onTap={(founder) => onAsk(seatOf(start.grid, founder))} />
      {start.grid.map(({ length: rank }, column) => (
        <button
          type="button"
          class="xs-at xp-add"
          style={`--column:${column};--rank:${rank}`}
          aria-label={`Add a founder to the ${generationName(column)} generation`}
          onClick={() => onAsk({ column, rank })}
        >
          + Add
        </button>
      ))}
    </Board>
  );
}
