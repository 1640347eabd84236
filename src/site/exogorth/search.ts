import { listed } from '../../engine/common/words.ts';
import { PRESETS, type Preset } from '../../engine/exogorth/rules/presets.ts';
import type { Searchable, Source } from '../content/records.ts';

function sourceOf({ name, hull, defense }: Preset): Source {
  return {
    kind: 'squadron',
    title: name,
    text: `Hull ${hull}${defense.length > 0 ? `, with ${listed(defense)}` : ''}.`,
    path: '/exogorth/calculator/',
    rules: defense.length > 0 ? ['squadron-damage', 'defense-tokens'] : ['squadron-damage'],
    authority: 'card-text',
  };
}

const namesOf = (unique: boolean): string[] =>
  PRESETS.filter(({ defense }) => defense.length > 0 === unique).map(({ name }) => name);

export const search: Searchable = {
  sources: () => PRESETS.map(sourceOf),
  pieces: [{ kind: 'squadron', types: namesOf(false), individuals: namesOf(true) }],
};
