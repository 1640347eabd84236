import type { JSX } from 'preact';
import { useRef } from 'preact/hooks';
import type { Faces } from '../../../engine/exoship/words/faces.ts';
import type { Picture } from '../../../engine/exoship/examples/picture.ts';
import type { FounderId } from '../../../engine/exoship/rules/state.ts';
import { MARK_WORDS } from '../../../engine/exoship/words/describe.ts';
import { FounderCard } from './FounderCard.tsx';

interface Placed {
  zone: 'grid' | 'dead' | 'stack';
  column: number;
  rank: number;
  rift: boolean;
}

const ON_STACK: Placed = { zone: 'stack', column: 2, rank: 0, rift: false };

function placesOf({ grid, dead = [], stackTop }: Picture): Map<FounderId | null, Placed> {
  const places = new Map([[stackTop, ON_STACK]]);
  dead.forEach(({ founder, rift }, index) =>
    places.set(founder, { zone: 'dead', column: index / Math.max(1, dead.length - 1), rank: 0, rift }),
  );
  grid.forEach((cards, column) =>
    cards.forEach(({ founder, rift }, rank) => places.set(founder, { zone: 'grid', column, rank, rift })),
  );
  return places;
}

/** A founder keeps one element while in sight, and for a picture after, so that CSS can slide it from place to place. */
export function Founders({ faces, picture }: { faces: Faces; picture: Picture }): JSX.Element {
  const pictures = useRef([picture, picture] as const);
  if (pictures.current[1] !== picture) pictures.current = [pictures.current[1], picture];
  const [before, now] = [placesOf(pictures.current[0]), placesOf(picture)];
  return (
    <div class="xs-cards" aria-hidden="true">
      {faces.founders.map((face, founder) => {
        const [was, is] = [before.get(founder), now.get(founder)];
        if (!was && !is) return null;
        const { zone, column, rank } = is ?? ON_STACK;
        const { rift } = is ?? was ?? ON_STACK;
        const flipping = was && was.rift !== rift;
        const motion = flipping ? ' xs-flip' : was ? '' : ' xs-dealt';
        const mark = zone === 'grid' ? picture.marks?.[founder] : undefined;
        const tag = zone === 'dead' ? 'Dead' : mark && MARK_WORDS[mark];
        const caption = is?.zone === 'stack' ? `Stack of ${picture.stackSize}` : undefined;
        return (
          <div
            key={founder}
            class={`xs-card xs-at xs-${is ? zone : 'stack xs-under'}${motion}`}
            data-column={column}
            data-mark={mark}
            style={`--column:${column};--rank:${rank}`}
          >
            <FounderCard key={rift} face={face} rift={rift} caption={caption} />
            {flipping && <FounderCard key={was.rift} face={face} rift={was.rift} />}
            {tag && <span class="xs-tag">{tag}</span>}
          </div>
        );
      })}
    </div>
  );
}
