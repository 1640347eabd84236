import type { JSX } from 'preact';
import { useRef } from 'preact/hooks';
import { THREATS } from '../../../engine/exoship/examples/board-parts.ts';
import type { Part, Picture } from '../../../engine/exoship/examples/picture.ts';
import type { FounderId } from '../../../engine/exoship/rules/state.ts';
import { MARK_WORDS } from '../../../engine/exoship/words/describe.ts';
import type { Faces } from '../../../engine/exoship/words/faces.ts';
import { FounderCard } from './FounderCard.tsx';

/** What the player's hand is doing with the founders. */
export interface Highlights {
  picked?: FounderId;
  /** Those worth tapping, each with a word for what would happen. */
  targets?: ReadonlyMap<FounderId, string>;
  /** The one that a lesson points at. */
  pointed?: FounderId;
}

interface Props extends Highlights {
  faces: Faces;
  picture: Picture;
  shows: (part: Part) => boolean;
  compact?: boolean;
  columns: readonly number[];
}

function placesOf({ grid }: Picture): Map<FounderId, { column: number; rank: number; rift: boolean }> {
  return new Map(
    grid.flatMap((cards, column) => cards.map(({ founder, rift }, rank) => [founder, { column, rank, rift }] as const)),
  );
}

/** A founder keeps one element while in play, and for a picture after, so that CSS can slide it from place to place. */
export function Founders({ faces, picture, shows, compact, columns, picked, targets, pointed }: Props): JSX.Element {
  const pictures = useRef([picture, picture] as const);
  if (pictures.current[1] !== picture) pictures.current = [pictures.current[1], picture];
  const [before, now] = [placesOf(pictures.current[0]), placesOf(picture)];
  // In one order whatever their places, since an element that is moved in the page loses its transition.
  const cards = [...new Map([...before, ...now])]
    .filter(([, { column }]) => columns.includes(column))
    .sort(([one], [other]) => one - other);
  return (
    <>
      {cards.map(([founder, { column, rank, rift }]) => {
        const [face, was, stays] = [faces.founders[founder], before.get(founder), now.has(founder)];
        const flipping = was && was.rift !== rift;
        const exit = picture.dead?.some((card) => card.founder === founder) ? 'xs-dying' : 'xs-leaving';
        const marked = stays ? picture.marks?.[founder] : undefined;
        const mark = shows('threats') || !THREATS.some((threat) => threat === marked) ? marked : undefined;
        const [word, target] = [mark && MARK_WORDS[mark], targets?.get(founder)];
        const tags = (word || target) && (
          <>
            {target && <span class="xs-tag xs-do">{target}</span>}
            {word && <span class="xs-tag">{word}</span>}
          </>
        );
        return (
          <div
            key={founder}
            class={`xs-card xs-at ${stays ? 'xs-grid' : exit}${flipping ? ' xs-flip' : was ? '' : ' xs-dealt'}`}
            aria-hidden="true"
            data-column={column}
            data-mark={mark}
            data-ring={founder === picked ? 'picked' : target && 'target'}
            data-tag={target}
            data-pointed={founder === pointed || undefined}
            style={`--column:${columns.indexOf(column)};--rank:${rank}`}
          >
            <FounderCard key={rift} face={face} rift={rift} shows={shows} compact={compact} tags={tags} />
            {flipping && <FounderCard key={was.rift} face={face} rift={was.rift} shows={shows} compact={compact} />}
          </div>
        );
      })}
    </>
  );
}
