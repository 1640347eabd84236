import type { JSX, TargetedKeyboardEvent } from 'preact';
import type { Faces } from '../../../engine/exoship/words/faces.ts';
import type { Picture } from '../../../engine/exoship/examples/picture.ts';
import type { FounderId } from '../../../engine/exoship/rules/state.ts';
import { generationName } from '../../../engine/exoship/words/wording.ts';
import type { Highlights } from './Founders.tsx';
import { describeCard, MARK_WORDS } from '../../../engine/exoship/words/describe.ts';

const KEY_STEPS: Record<string, [across: number, down: number]> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

interface Props extends Highlights {
  faces: Faces;
  picture: Picture;
  onTap: (founder: FounderId, event: MouseEvent) => void;
}

/** A button over each founder. They belong to cells, not cards, so that focus stays put while cards move. */
export function Seats({ faces, picture, picked, targets, onTap }: Props): JSX.Element {
  function moveFocus(event: TargetedKeyboardEvent<HTMLElement>, column: number, rank: number): void {
    const [across, down] = KEY_STEPS[event.key] ?? [];
    if (across === undefined || down === undefined || event.altKey || event.metaKey) return;
    event.preventDefault();
    event.stopPropagation();
    const to = picture.grid[column + across]?.length === 0 ? column + 2 * across : column + across;
    const row = Math.min(rank + down, (picture.grid[to]?.length ?? 0) - 1);
    event.currentTarget.parentElement?.querySelector<HTMLElement>(`[data-seat="${to}-${row}"]`)?.focus();
  }
  const seats = picture.grid.flatMap((cards, column) => cards.map((card, rank) => ({ card, column, rank })));
  return (
    <div class="xs-seats" role="group" aria-label="Founders">
      {seats.map(({ card, column, rank }) => {
        const { founder } = card;
        const [mark, target] = [picture.marks?.[founder], targets?.get(founder)];
        const place = `${generationName(column)} rank ${rank + 1}`;
        const label = [describeCard(faces, picture, card), place, mark && MARK_WORDS[mark], target];
        return (
          <button
            key={`${column}-${rank}`}
            type="button"
            class={target ? 'xs-at xs-cover xt-target' : 'xs-at xs-cover'}
            style={`--column:${column};--rank:${rank}`}
            data-seat={`${column}-${rank}`}
            aria-label={label.filter(Boolean).join(', ')}
            aria-pressed={targets && founder === picked}
            onClick={(event) => onTap(founder, event)}
            onKeyDown={(event) => moveFocus(event, column, rank)}
          />
        );
      })}
    </div>
  );
}
