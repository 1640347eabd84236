import { PRESETS, type Preset } from '../../engine/exogorth/rules/presets.ts';
import { profileText } from '../../engine/exogorth/words/squadron-lines.ts';
import type { Searchable, Source } from '../content/records.ts';

function sourceOf(preset: Preset, ruled: readonly string[]): Source {
  const isLeftOut = preset.unique && !ruled.some((card) => card.startsWith(preset.printed));
  return {
    kind: 'squadron',
    title: preset.name,
    text: '',
    figures: `${profileText(preset)}.${isLeftOut ? ' No ruling here is about this card.' : ''}`,
    path: '/exogorth/calculator/',
    rules: preset.defense.length > 0 ? ['squadron-damage', 'defense-tokens'] : ['squadron-damage'],
    notes: preset.unique ? [preset.craft ?? ''] : preset.typeNames,
    authority: 'card-text',
  };
}

const types = PRESETS.flatMap(({ typeNames }) => typeNames);
const individuals = PRESETS.flatMap(({ unique, printed }) => (unique ? [printed] : []));

export const search: Searchable = {
  sources({ rulings }) {
    const ruled = rulings.flatMap(({ cards }) => cards);
    return PRESETS.map((preset) => sourceOf(preset, ruled));
  },
  pieces: [{ kind: 'squadron', types, individuals }],
};
