import type { Rule, Ruling } from './model.ts';

/** The rulings of such a topic concern single cards. They are many, so pages fold them away. */
export const isCardTopic = (topic: string): boolean => /^Cards\b/.test(topic);

/** Topics with their rulings, in reading order. Card topics come last, the fullest first, each in its cards' order. */
export function byTopic(rulings: readonly Ruling[]): [topic: string, rulings: Ruling[]][] {
  const topics = [...new Set(rulings.map(({ topic }) => topic))].map((topic): [string, Ruling[]] => [
    topic,
    rulings.filter((ruling) => ruling.topic === topic),
  ]);
  const ofCards = topics
    .filter(([topic]) => isCardTopic(topic))
    .sort(([, one], [, other]) => other.length - one.length);
  for (const [, each] of ofCards) each.sort((one, other) => one.cards.join().localeCompare(other.cards.join()));
  return [...topics.filter(([topic]) => !isCardTopic(topic)), ...ofCards];
}

const pageOf = ({ path }: Rule): string | undefined => path.split('#')[0];

/**
 * A chapter shows a ruling once, at the first rule that the ruling names there. Gives the rulings that stand at `rule`,
 * and the rules at which its others stand.
 */
export function rulingsAt(
  rule: Rule,
  { rules, rulings }: { rules: readonly Rule[]; rulings: readonly Ruling[] },
): { here: Ruling[]; elsewhere: Rule[] } {
  const chapter = rules.filter((each) => pageOf(each) === pageOf(rule));
  const homeOf = (ruling: Ruling): string | undefined =>
    ruling.rules.find((id) => chapter.some((each) => each.id === id));
  const named = rulings.filter((ruling) => ruling.rules.includes(rule.id));
  return {
    here: named.filter((ruling) => homeOf(ruling) === rule.id),
    elsewhere: chapter.filter(({ id }) => id !== rule.id && named.some((ruling) => homeOf(ruling) === id)),
  };
}
