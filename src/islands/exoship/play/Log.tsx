import type { JSX } from 'preact';
import { narrate } from '../../../engine/exoship/narrate.ts';
import { Dialog } from '../../common/Dialog.tsx';
import { Lines } from '../../common/Lines.tsx';
import type { Game } from './game.ts';

/** All that has happened, with the latest round first and open. */
export function Log({ game: { saved, outcomes }, onClose }: { game: Game; onClose: () => void }): JSX.Element {
  const beats = outcomes.slice(0, saved.moves.length + 1).flatMap((outcome) => outcome.beats);
  const rounds = [...new Set(beats.map(({ state }) => state.round))].reverse();
  return (
    <Dialog title="Game log" onClose={onClose}>
      {rounds.length === 0 && <p>Nothing has happened yet.</p>}
      {rounds.map((round, index) => (
        <details open={index === 0}>
          <summary>Round {round}</summary>
          <Lines lines={narrate(beats.filter(({ state }) => state.round === round))} />
        </details>
      ))}
    </Dialog>
  );
}
