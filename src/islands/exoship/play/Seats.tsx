import type { JSX, TargetedKeyboardEvent } from 'preact';
import { itemAt } from '../../../engine/exoship/deck.ts';
import type { Faces } from '../../../engine/exoship/faces.ts';
import { seats } from '../../../engine/exoship/grid.ts';
import type { Scene } from '../../../engine/exoship/scene.ts';
import type { FounderId } from '../../../engine/exoship/state.ts';
import { generationName } from '../../../engine/exoship/wording.ts';
import { Arrow } from '../view/Arrow.tsx';
import { describeCard } from '../view/describe.ts';
import { MARK_WORDS } from '../view/Founders.tsx';

const KEY_STEPS: Record<string, [across: number, down: number]> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

interface Props {
  faces: Faces;
  scene: Scene;
  picked: FounderId | undefined;
  targets: ReadonlyMap<FounderId, string>;
  onTap: (founder: FounderId, event: MouseEvent) => void;
}

/** A button over each founder. They belong to cells, not cards, so that focus stays put while cards move. */
export function Seats({ faces, scene, picked, targets, onTap }: Props): JSX.Element {
  function moveFocus(event: TargetedKeyboardEvent<HTMLElement>, column: number, rank: number): void {
    const [across, down] = KEY_STEPS[event.key] ?? [];
    if (across === undefined || down === undefined || event.altKey || event.metaKey) return;
    event.preventDefault();
    const to = scene.grid[column + across]?.length === 0 ? column + 2 * across : column + across;
    const row = Math.min(rank + down, (scene.grid[to]?.length ?? 0) - 1);
    event.currentTarget.parentElement?.querySelector<HTMLElement>(`[data-seat="${to}-${row}"]`)?.focus();
  }
  return (
    <div role="group" aria-label="Founders">
      {seats(scene.grid).map(({ card, column, rank }) => {
        const { founder, rift } = card;
        const [mark, target] = [scene.marks?.[founder], targets.get(founder)];
        const place = `${generationName(column)} rank ${rank + 1}`;
        const label = [describeCard(faces, scene, card), place, mark && MARK_WORDS[mark], target];
        return (
          <button
            key={`${column}-${rank}`}
            type="button"
            class={target ? 'xs-at xt-cover xt-target' : 'xs-at xt-cover'}
            style={`--column:${column};--rank:${rank}`}
            data-seat={`${column}-${rank}`}
            aria-label={label.filter(Boolean).join(', ')}
            aria-pressed={founder === picked}
            onClick={(event) => onTap(founder, event)}
            onKeyDown={(event) => moveFocus(event, column, rank)}
          >
            {target && <span class="xs-tag">{target}</span>}
            {founder === picked && !rift && <Arrow direction={itemAt(faces.founders, founder).arrows.rift} />}
          </button>
        );
      })}
    </div>
  );
}
