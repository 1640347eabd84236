import { useEffect, useMemo, useState } from 'preact/hooks';
import type { Beat, GameEvent, Outcome } from '../../../engine/exoship/rules/events.ts';
import { PHASE_OF } from '../../../engine/exoship/rules/state.ts';
import { narrate } from '../../../engine/exoship/words/narrate.ts';

const GLANCE_MS = 500;
const LETTER_MS = 22;
const REDUCED_MOTION = '(prefers-reduced-motion: reduce)';

/** Bookkeeping, which is left to the log. */
const UNTOLD: readonly GameEvent['type'][] = ['move-skipped', 'crew-full', 'buried', 'round-ended', 'declined'];

/** One thing that happened, and the words for it. */
export interface Shot {
  beat: Beat;
  text: string;
}

/** What the game did by itself. The player's own actions need no telling, and so no wait. */
export function shotsOf(beats: readonly Beat[]): Shot[] {
  return beats
    .filter(({ event: { type } }) => !UNTOLD.includes(type))
    .filter(({ event, state }) => PHASE_OF[state.step] !== 'Action' || event.type === 'ring-deployed')
    .map((beat) => ({ beat, text: narrate([beat])[0]?.text ?? '' }));
}

export interface Playback {
  shots: Shot[];
  index: number;
  /** Undefined once the table is at rest. */
  shot: Shot | undefined;
  /** It goes on by itself. */
  runs: boolean;
  /** Shows that shot, and from then on waits for the player. */
  show: (index: number) => void;
  /** Goes on from the shot on show. */
  next: () => void;
  skip: () => void;
}

/** Shows each new outcome a shot at a time. With reduced motion it shows only those that it `waitsOn`. */
export function usePlayback(outcome: Outcome, waitsOn?: (beat: Beat) => unknown): Playback {
  const shots = useMemo(() => shotsOf(outcome.beats), [outcome]);
  const [progress, setProgress] = useState({ outcome, index: Infinity, runs: false });
  const runFrom = (first: number): typeof progress => {
    const isStill = matchMedia(REDUCED_MOTION).matches;
    return {
      outcome,
      index: shots.findIndex(({ beat }, at) => at >= first && (!isStill || waitsOn?.(beat))),
      runs: true,
    };
  };
  const { index, runs } = progress.outcome === outcome ? progress : runFrom(0);
  const shot = shots[index];
  const waits = Boolean(shot && waitsOn?.(shot.beat));
  useEffect(() => {
    if (!shot || !runs || waits) return undefined;
    const advance = (): void => setProgress({ outcome, index: index + 1, runs });
    const timer = setTimeout(advance, GLANCE_MS + LETTER_MS * shot.text.length);
    return () => clearTimeout(timer);
  }, [shot, runs, waits]);
  const show = (to: number): void => setProgress({ outcome, index: to, runs: false });
  const next = (): void => (runs && waits ? setProgress(runFrom(index + 1)) : show(index + 1));
  return { shots, index, shot, runs: runs && !waits, show, next, skip: () => show(Infinity) };
}
