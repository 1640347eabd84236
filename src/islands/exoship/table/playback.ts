import { useEffect, useMemo, useState } from 'preact/hooks';
import type { Beat, GameEvent, Outcome } from '../../../engine/exoship/rules/events.ts';

const SHOT_MS = 1100;
const REDUCED_MOTION = '(prefers-reduced-motion: reduce)';

/** Events that move no card, and so share a shot with their neighbour. */
const STILL: readonly GameEvent['type'][] = [
  'move-skipped',
  'advanced',
  'crew-full',
  'card-read',
  'declined',
  'no-suspicion',
  'no-target',
  'diagram-missed',
  'ability-used',
  'actions-begun',
  'actions-ended',
  'round-ended',
  'game-ended',
];

/** Splits a move's events into shots, each with one kind of change to watch. */
export function shotsOf(beats: readonly Beat[]): Beat[][] {
  const shots: Beat[][] = [];
  let open: Beat[] = [];
  for (const [index, beat] of beats.entries()) {
    open.push(beat);
    const { type } = beat.event;
    if (STILL.includes(type) || beats[index + 1]?.event.type === type) continue;
    shots.push(open);
    open = [];
  }
  // The player need not wait for closing remarks, but the end of the game gets a shot of its own.
  if (open.at(-1)?.event.type !== 'game-ended') open = [...(shots.pop() ?? []), ...open];
  return [...shots, open];
}

/** Shows an outcome a shot at a time. The last shot is the table at rest, so `shot` is then undefined. */
export function usePlayback(outcome: Outcome): { shot: Beat[] | undefined; skip: () => void } {
  const shots = useMemo(() => shotsOf(outcome.beats).slice(0, -1), [outcome]);
  const [progress, setProgress] = useState({ outcome, index: Infinity });
  const index = progress.outcome === outcome ? progress.index : matchMedia(REDUCED_MOTION).matches ? Infinity : 0;
  const shot = shots[index];
  useEffect(() => {
    if (!shot) return undefined;
    const timer = setTimeout(() => setProgress({ outcome, index: index + 1 }), SHOT_MS);
    return () => clearTimeout(timer);
  }, [shot]);
  return { shot, skip: () => setProgress({ outcome, index: Infinity }) };
}
