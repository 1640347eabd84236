import { useLayoutEffect, useState } from 'preact/hooks';
import * as v from 'valibot';
import { attackMoveSchema } from '../../../engine/exogorth/formats/phase-file.ts';
import { FACES } from '../../../engine/exogorth/rules/dice.ts';
import { GOALS } from '../../../engine/exogorth/rules/odds.ts';
import { MAX_EXOGORTHS } from '../../../engine/exogorth/rules/place.ts';
import { CROSSINGS } from '../../../engine/exogorth/words/quick-verdict.ts';
import { squadronCardSchema } from '../../../engine/exogorth/formats/scene-file-schema.ts';
import { readForTab, writeForTab } from '../../common/storage.ts';
import { FIRST_CASE, type Case } from './case.ts';
import type { Entry } from './RolledDice.tsx';

export interface Cases {
  given: Case;
  /** Set aside to compare with. */
  kept?: Case;
  rolled?: readonly Entry[];
}

const KEY = 'quick-answer';

const crossings = v.pipe(v.array(v.picklist(CROSSINGS)), v.maxLength(CROSSINGS.length));
const answers = v.object({ inRange: v.boolean(), crosses: crossings, touches: crossings });
const oneCase = v.object({
  exogorths: v.pipe(v.array(answers), v.minLength(1), v.maxLength(MAX_EXOGORTHS)),
  reversed: v.boolean(),
  squadron: squadronCardSchema,
  tactics: v.object({ goal: v.picklist(GOALS), neverDiscard: v.optional(v.boolean()) }),
});
const entries = v.array(v.union([v.picklist(FACES), attackMoveSchema]));
const casesSchema = v.object({ given: oneCase, kept: v.optional(oneCase), rolled: v.optional(entries) });

/** The reader's answers. They outlast a reload or a visit to a rule, and go when the tab is closed. */
export function useCases(): [Cases, (part: Partial<Cases>) => void] {
  const [cases, setCases] = useState<Cases>({ given: FIRST_CASE });
  useLayoutEffect(() => {
    const earlier = v.safeParse(casesSchema, readForTab(KEY));
    if (earlier.success) setCases(earlier.output);
  }, []);
  function update(part: Partial<Cases>): void {
    setCases({ ...cases, ...part });
    writeForTab(KEY, { ...cases, ...part });
  }
  return [cases, update];
}
