import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { facesOf } from '../../../engine/exoship/words/faces.ts';
import { narrate } from '../../../engine/exoship/words/narrate.ts';
import { settle } from '../../../engine/exoship/rules/play.ts';
import { pictureOf } from '../../../engine/exoship/examples/picture.ts';
import type { FounderId, State } from '../../../engine/exoship/rules/state.ts';
import { Lines } from '../../common/Lines.tsx';
import { HintPanel } from '../table/HintPanel.tsx';
import { Board } from '../view/Board.tsx';

/** The solver's view of the first decision that follows a position. */
export function Solving({ state: laidOut, onUsed }: { state: State; onUsed: () => void }): JSX.Element {
  const [{ state, beats }, faces] = useMemo(() => [settle(laidOut), facesOf(laidOut.deck)] as const, [laidOut]);
  const [pointed, setPointed] = useState<FounderId | null>(null);
  const picture = useMemo(
    () => ({ ...pictureOf(state), marks: pointed === null ? {} : { [pointed]: 'shown' as const } }),
    [state, pointed],
  );
  return (
    <div class="xp-sides xp-solving">
      <div class="stack">
        {!state.ending && <HintPanel state={state} onPoint={setPointed} onUsed={onUsed} />}
        {beats.length > 0 && (
          <div>
            <b>{state.ending ? 'There is nothing left to decide:' : 'Before your next decision:'}</b>
            <Lines lines={narrate(beats)} />
          </div>
        )}
      </div>
      <Board faces={faces} picture={picture} />
    </div>
  );
}
