import { DEFAULT_TACTICS, type Tactics } from '../../../engine/exogorth/rules/odds.ts';
import { freshSquadron, PRESETS, type Preset } from '../../../engine/exogorth/rules/presets.ts';
import { quickVerdict, type Answers, type QuickVerdict } from '../../../engine/exogorth/words/quick-verdict.ts';
import type { Picked } from '../odds/SquadronPicker.tsx';

/** Everything that the reader has told the quick answer. */
export interface Case {
  exogorths: readonly Answers[];
  /** Exogorth B attacks before A. */
  reversed: boolean;
  squadron: Picked;
  tactics: Tactics;
}

export const CLEAR_SHOT: Answers = { inRange: true, crosses: [], touches: [] };

export const FIRST_CASE: Case = {
  exogorths: [CLEAR_SHOT],
  reversed: false,
  squadron: freshSquadron(PRESETS[0] as Preset),
  tactics: DEFAULT_TACTICS,
};

export function exogorthName(index: number): string {
  return `Exogorth ${'AB'[index]}`;
}

/** In the order that they attack. */
export function verdictsOf({ exogorths, reversed, squadron }: Case): (QuickVerdict & { name: string })[] {
  const verdicts = exogorths.map((answers, index) => ({
    ...quickVerdict(answers, squadron),
    name: exogorthName(index),
  }));
  return reversed ? verdicts.toReversed() : verdicts;
}

export function poolsOf(given: Case): number[] {
  return verdictsOf(given).flatMap(({ dice }) => (dice > 0 ? dice : []));
}
