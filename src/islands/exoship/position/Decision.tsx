import type { JSX } from 'preact';
import { legalMoves, promptOf } from '../../../engine/exoship/rules/moves.ts';
import { nameOf, type Move, type State } from '../../../engine/exoship/rules/state.ts';
import { moveLabel } from '../../../engine/exoship/words/narrate-move.ts';
import { Button } from '../forms/Fields.tsx';
import { PickButton } from './Picker.tsx';

interface Props {
  state: State;
  /** The move that led here. */
  last: Move | undefined;
  onMove: (move: Move) => void;
}

/** The ways to let the phases run on. Actions belong to the game, and are not offered. */
export function Decision({ state, last, onMove }: Props): JSX.Element {
  const prompt = promptOf(state);
  const moves: Move[] = prompt === 'actions' ? [{ type: 'end' }] : legalMoves(state);
  const founderOf = (move: Move): number | undefined => ('founder' in move ? move.founder : undefined);
  // "Done" would pass for carrying the text out.
  const isUntouched = prompt === 'free-text' && last?.type !== 'by-hand';
  const label = (move: Move): string =>
    isUntouched && move.type === 'continue' ? 'It changes nothing' : moveLabel(state, move);
  return (
    <div class="xp-chips xp-decision">
      {[...new Set(moves.map(founderOf))].map((founder) => {
        const theirs = moves.filter((move) => founderOf(move) === founder);
        if (founder === undefined || theirs.length === 1)
          return theirs.map((move) => <Button label={label(move)} act={() => onMove(move)} />);
        const name = nameOf(state, founder);
        const options = theirs.map((move) => ({ name: label(move), onPick: () => onMove(move) }));
        return <PickButton label={`${name}…`} title={`What happens to ${name}?`} options={() => options} />;
      })}
    </div>
  );
}
