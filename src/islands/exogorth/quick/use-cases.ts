import { useEffect, useLayoutEffect, useState, type Dispatch, type StateUpdater } from 'preact/hooks';
import * as v from 'valibot';
import { GOALS } from '../../../engine/exogorth/rules/odds.ts';
import { MAX_EXOGORTHS } from '../../../engine/exogorth/rules/place.ts';
import { CROSSINGS } from '../../../engine/exogorth/rules/quick.ts';
import { squadronCardSchema } from '../../../engine/exogorth/formats/scene-file-schema.ts';
import { readForTab, writeForTab } from '../../common/storage.ts';
import { FIRST_CASE, type Case } from './case.ts';

export interface Cases {
  given: Case;
  /** Set aside to compare with. */
  kept?: Case;
}

const KEY = 'quick-answer';
const AT_FIRST: Cases = { given: FIRST_CASE };

const crossings = v.pipe(v.array(v.picklist(CROSSINGS)), v.maxLength(CROSSINGS.length));
const answers = v.object({ inRange: v.boolean(), crosses: crossings, touches: crossings });
const oneCase = v.object({
  exogorths: v.pipe(v.array(answers), v.minLength(1), v.maxLength(MAX_EXOGORTHS)),
  reversed: v.boolean(),
  squadron: squadronCardSchema,
  tactics: v.object({ goal: v.picklist(GOALS), neverDiscard: v.optional(v.boolean()) }),
});
const casesSchema = v.object({ given: oneCase, kept: v.optional(oneCase) });

/** The reader's answers. They outlast a reload or a visit to a rule, and go when the tab is closed. */
export function useCases(): [Cases, Dispatch<StateUpdater<Cases>>] {
  const [cases, setCases] = useState(AT_FIRST);
  useLayoutEffect(() => {
    const earlier = v.safeParse(casesSchema, readForTab(KEY));
    if (earlier.success) setCases(earlier.output);
  }, []);
  useEffect(() => {
    if (cases !== AT_FIRST) writeForTab(KEY, cases);
  }, [cases]);
  return [cases, setCases];
}
