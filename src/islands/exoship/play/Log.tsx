import type { JSX } from 'preact';
import type { Beat } from '../../../engine/exoship/rules/events.ts';
import { narrate } from '../../../engine/exoship/words/narrate.ts';
import { Fold } from '../../common/Fold.tsx';
import { Lines } from '../../common/Lines.tsx';
import type { Game } from '../stored/game.ts';

/** Narrated only once opened, since a game with a large deck can have thousands of lines. */
function Round({ round, beats }: { round: number; beats: Beat[] }): JSX.Element {
  return <Lines lines={narrate(beats.filter(({ state }) => state.round === round))} />;
}

/** All that has happened, with the latest round first. */
export function Log({ game: { saved, outcomes } }: { game: Game }): JSX.Element {
  const beats = outcomes.slice(0, saved.moves.length + 1).flatMap((outcome) => outcome.beats);
  const rounds = [...new Set(beats.map(({ state }) => state.round))].reverse();
  return (
    <>
      {rounds.length === 0 && <p>Nothing has happened yet.</p>}
      {rounds.map((round, index) => (
        <Fold key={round} summary={`Round ${round}`} startsOpen={index === 0}>
          <Round round={round} beats={beats} />
        </Fold>
      ))}
    </>
  );
}
