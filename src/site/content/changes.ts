import type { Change, Rule, Ruling } from './model.ts';

/** "9 March 2020". */
export function dayOf(date: string): string {
  return date === 'undated' ? date : new Date(date).toLocaleDateString('en-GB', { dateStyle: 'long', timeZone: 'UTC' });
}

const subjectOf = (item: Rule | Ruling): Change['subjects'][number] => ({
  id: item.id,
  path: item.path,
  name: 'question' in item ? item.question : `${item.number} ${item.title}`,
});

/** Every revision of one game's rules and rulings, and every superseded ruling, newest first. */
export function changesOf(rules: readonly Rule[], rulings: readonly Ruling[]): Change[] {
  const items = [...rules, ...rulings];
  const changes = items.flatMap((item) => {
    const { game, file } = item;
    const placed = (id: string, also: string[] = []): Omit<Change, 'date' | 'now' | 'before' | 'citations'> => ({
      id,
      game,
      file,
      path: `/${game}/changes/#${id}`,
      subjects: [item, ...items.filter((other) => also.includes(other.id))].map(subjectOf),
      rules: 'question' in item ? item.rules : [item.id, ...also],
    });
    const revised = item.revisions.map(({ also, ...each }) => ({
      ...each,
      ...placed(`${item.id}-${each.date}`, also),
    }));
    if (!('question' in item && item.superseded)) return revised;
    const { by, ...superseded } = item.superseded;
    const successor = items.find(({ id }) => id === by);
    const now = successor && ('question' in successor ? `${successor.question} ${successor.answer}` : successor.text);
    const replaced = { now: now ?? '', successor: successor && subjectOf(successor) };
    return [...revised, { ...superseded, ...replaced, ...placed(`${item.id}-superseded`) }];
  });
  return changes.sort((one, other) => other.date.localeCompare(one.date));
}
