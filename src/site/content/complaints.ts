import type { BaseIssue } from 'valibot';
import type { Path } from '../../engine/common/path.ts';
import { listed } from '../../engine/common/words.ts';

type Issue = BaseIssue<unknown>;

const KINDS: Record<string, string> = {
  string: 'text',
  number: 'a number',
  boolean: 'true or false',
  Array: 'a list',
  Object: 'a group of named fields',
  null: 'nothing',
};
const LIMITS: Record<string, (limit: unknown) => string> = {
  min_length: (limit) => `give at least ${limit}`,
  min_entries: (limit) => `give at least ${limit}`,
  max_length: (limit) => `give at most ${limit}`,
  min_value: (limit) => `it must be ${limit} or more`,
  max_value: (limit) => `it must be ${limit} or less`,
  integer: () => 'it must be a whole number',
};

function wordsFor({ type, expected, received, requirement, message }: Issue): string {
  if (expected === 'never') return 'this is not known here; check its spelling and its indent';
  if (received === 'undefined') return 'this field is missing';
  // The schema has words of its own.
  if (!message.startsWith('Invalid')) return message;
  if (LIMITS[type] || !expected) return LIMITS[type]?.(requirement) ?? message;
  const choices = [...new Set(expected.replace(/[()]/g, '').split(' | '))].map((each) => KINDS[each] ?? each);
  return `write ${listed(choices, 'or')}, not ${KINDS[received] ?? received}`;
}

/** What a schema found, in an author's words. Of the forms that a field may take, the one that was meant is judged. */
export function complaints(issue: Issue, parent: Path = []): { path: Path; words: string }[] {
  const path = [...parent, ...(issue.path ?? []).map(({ key }) => key as string | number)];
  const inner = issue.issues?.filter((each) => each.path) ?? [];
  if (inner.length > 0) return inner.flatMap((each) => complaints(each, path));
  const field = path.map((key) => (typeof key === 'number' ? ` ${key + 1}` : `, ${key}`)).join('');
  return [
    {
      path,
      words: `${field.replace(/^,? /, typeof path[0] === 'number' ? 'entry ' : '')}${field && ': '}${wordsFor(issue)}`,
    },
  ];
}

/** An engine's message starts with where it was, as in `variant "Strict": step 2: …` or `table.tie: …`. */
export function pathNamedIn(message: string, data: unknown): Path {
  const { variants = [] } = data as { variants?: { name: string }[] };
  return message.split(': ').flatMap((part): Path => {
    const [, list, place] = /^(step|panel) (\d+)/.exec(part) ?? [];
    const variant = variants.findIndex(({ name }) => part === `variant "${name}"`);
    return list ? [`${list}s`, Number(place) - 1] : variant >= 0 ? ['variants', variant] : part.split('.');
  });
}
