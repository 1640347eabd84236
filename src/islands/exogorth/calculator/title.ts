import { listed } from '../../../engine/common/words.ts';
import { MAX_NAME_LENGTH } from '../../../engine/exogorth/formats/scene-file-schema.ts';
import type { NamedScene } from '../../../engine/exogorth/formats/scene-file.ts';
import { TOKENS } from '../../../engine/exogorth/rules/tokens.ts';
import { EMPTY_SCENE } from './opening.ts';

const MOST_NAMED = 2;

/** A new table goes by what is on it, until it is given a name. */
export function titleOf({ name, table: { pieces, squadrons } }: NamedScene): string {
  const names = [...squadrons.map((each) => each.name), ...pieces.map(({ token }) => TOKENS[token].name)];
  if (name !== EMPTY_SCENE.name || names.length === 0) return name;
  const more = names.length > MOST_NAMED ? [`${names.length - MOST_NAMED} more`] : [];
  return listed([...names.slice(0, MOST_NAMED), ...more]).slice(0, MAX_NAME_LENGTH);
}
