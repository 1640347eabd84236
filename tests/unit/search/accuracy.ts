import { readFileSync } from 'node:fs';
import type { Searcher } from '../../../src/search/searcher.ts';

/** A model-written, model-labelled set. A question with no rules is off topic. */
export const questionSet = (name: string) =>
  JSON.parse(readFileSync(new URL(`questions/${name}.json`, import.meta.url), 'utf8'));

/** A result is right if it is one of the question's rules, or rests on one. */
export async function scoreOf(search: Searcher, questions: { q: string; rules: string[] }[]) {
  const score = { questions: 0, first: 0, firstThree: 0, calledUnknown: 0, offTopic: 0, silent: 0 };
  for (const { q, rules } of questions) {
    const { hits, unknown } = await search({ text: q });
    const isRight = hits.map((hit) => hit.rules.some((id) => rules.includes(id)));
    if (rules.length === 0) {
      score.offTopic++;
      if (hits.length === 0) score.silent++;
      continue;
    }
    score.questions++;
    if (isRight[0]) score.first++;
    if (isRight.slice(0, 3).includes(true)) score.firstThree++;
    if (unknown.length > 0) score.calledUnknown++;
  }
  return score;
}
