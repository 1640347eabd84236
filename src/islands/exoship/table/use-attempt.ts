import { useState } from 'preact/hooks';
import type { Line } from '../../../engine/common/frames.ts';
import type { Outcome } from '../../../engine/exoship/rules/events.ts';
import { apply } from '../../../engine/exoship/rules/play.ts';
import type { Move } from '../../../engine/exoship/rules/state.ts';
import { warningFor } from '../../../engine/exoship/words/advice.ts';
import { narrateRefusal } from '../../../engine/exoship/words/narrate-refusal.ts';
import type { Intent, Picked } from './picking.ts';

/** A move under way. It belongs to one outcome, and lapses with it. */
interface Attempt {
  outcome: Outcome;
  picked?: Picked;
  refusal?: Line;
  asking?: { move: Move; warning: Line };
}

interface Attempting extends Attempt {
  /** Unless `isSure`, a move that the game warns of is asked about first. */
  follow: (intent: Intent, isSure?: boolean) => void;
  drop: () => void;
}

export function useAttempt(outcome: Outcome, onMove: (move: Move, outcome: Outcome) => void): Attempting {
  const { state } = outcome;
  const [attempt, setAttempt] = useState<Attempt>({ outcome });

  function follow(intent: Intent, isSure = false): void {
    if ('pick' in intent) return setAttempt({ outcome, picked: intent.pick });
    const { move } = intent;
    const applied = apply(state, move);
    if (!applied.ok) return setAttempt({ outcome, refusal: narrateRefusal(state, applied.refusal) });
    const warning = isSure ? undefined : warningFor(state, move);
    setAttempt({ outcome, asking: warning && { move, warning } });
    if (!warning) onMove(move, { state: applied.state, beats: applied.beats });
  }

  return { ...(attempt.outcome === outcome ? attempt : { outcome }), follow, drop: () => setAttempt({ outcome }) };
}
