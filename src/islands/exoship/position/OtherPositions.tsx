import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { nameOf } from '../../../engine/exoship/rules/state.ts';
import { Picker } from './Picker.tsx';
import { MOST_ASIDE, readOthers, type Kept } from './position-store.ts';
import type { Position } from './position.ts';

function founderNames(position: Position): string {
  const names = position.start.grid.flat().map(({ founder }) => nameOf(position, founder));
  return names.join(', ') || 'An empty grid';
}

/** Offers every stored position but the one stored as `text`. */
export function OtherPositions({ text, onOpen }: { text?: string; onOpen: (kept: Kept) => void }): JSX.Element {
  const [others, setOthers] = useState<Kept[]>();
  return (
    <div class="row xe-even">
      <button type="button" onClick={() => setOthers(readOthers(text))}>
        Your other positions
      </button>
      {others && (
        <Picker
          title="Your other positions"
          noun="positions"
          options={others.map((kept) => ({
            name: `Round ${kept.position.start.round}`,
            detail: founderNames(kept.position),
            onPick: () => (onOpen(kept), setOthers(undefined)),
          }))}
          onClose={() => setOthers(undefined)}
        >
          <p>When a link or another tab takes a position’s place, it is kept here. The last {MOST_ASIDE} are kept.</p>
        </Picker>
      )}
    </div>
  );
}
