import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Beat } from '../../../engine/exoship/events.ts';
import { narrate } from '../../../engine/exoship/narrate.ts';
import { Lines } from '../../common/Lines.tsx';
import type { Game } from './game.ts';

/** Narrated only once opened, since a game with a large deck can have thousands of lines. */
function Round({ round, beats, latest }: { round: number; beats: Beat[]; latest: boolean }): JSX.Element {
  const [open, setOpen] = useState(latest);
  return (
    <details open={open} onToggle={(event) => setOpen(event.currentTarget.open)}>
      <summary>Round {round}</summary>
      {open && <Lines lines={narrate(beats.filter(({ state }) => state.round === round))} />}
    </details>
  );
}

/** All that has happened, with the latest round first. */
export function Log({ game: { saved, outcomes } }: { game: Game }): JSX.Element {
  const beats = outcomes.slice(0, saved.moves.length + 1).flatMap((outcome) => outcome.beats);
  const rounds = [...new Set(beats.map(({ state }) => state.round))].reverse();
  return (
    <>
      {rounds.length === 0 && <p>Nothing has happened yet.</p>}
      {rounds.map((round, index) => (
        <Round key={round} round={round} beats={beats} latest={index === 0} />
      ))}
    </>
  );
}
