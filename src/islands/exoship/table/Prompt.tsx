import type { JSX } from 'preact';
import { itemAt } from '../../../engine/exoship/rules/deck.ts';
import { founderFace } from '../../../engine/exoship/words/faces.ts';
import type { Forecast } from '../../../engine/exoship/rules/forecast.ts';
import { seatOf } from '../../../engine/exoship/rules/grid.ts';
import { promptOf } from '../../../engine/exoship/rules/moves.ts';
import { pendingEffect, type State } from '../../../engine/exoship/rules/state.ts';
import { adviceFor } from '../../../engine/exoship/words/advice.ts';
import { Cited } from './Cited.tsx';
import type { Picked } from './picking.ts';

function AboutFounder({ state, picked }: { state: State; picked: Picked }): JSX.Element {
  const { name, ability, text, arrows } = founderFace(itemAt(state.deck.founders, picked.founder));
  if (picked.tool === 'swap') return <b>Tap the founder to swap with {name}.</b>;
  if (picked.tool === 'move' || promptOf(state) === 'choice') return <b>Move {name} to which generation?</b>;
  if (promptOf(state) === 'free-text') {
    return (
      <>
        <b>Do what to {name}?</b> “{pendingEffect(state)?.text}”
      </>
    );
  }
  const isRift = seatOf(state.grid, picked.founder)?.card.rift;
  return (
    <>
      <b>{name}</b>
      {isRift ? '.' : `, once swayed, points ${arrows.rift}.`} <i>{ability || 'Ability'}:</i> {text || 'none.'}
    </>
  );
}

interface Props {
  state: State;
  picked: Picked | undefined;
  /** The words for the move on show. */
  previewed: string | undefined;
  ahead: Forecast | undefined;
  /** Just the instruction. */
  brief: boolean;
  ownGoal?: boolean;
}

/** Says what to do next, or what the picked founder can do. */
export function Prompt({ state, picked, previewed, ahead, brief, ownGoal }: Props): JSX.Element {
  if (picked && previewed) {
    return (
      <>
        <p>
          <b>Preview, not yet played.</b> {previewed}
        </p>
        {promptOf(state) !== 'choice' && (
          <p class="xt-spare">
            <AboutFounder state={state} picked={picked} />
          </p>
        )}
      </>
    );
  }
  if (picked) {
    return (
      <p>
        <AboutFounder state={state} picked={picked} />
      </p>
    );
  }
  const { instruction, lines } = adviceFor(state, ahead, ownGoal);
  return (
    <p>
      <b>{instruction}</b> {!brief && lines.map((line) => <Cited line={line} />)}
    </p>
  );
}
