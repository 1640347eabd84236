import { PRESETS, type Preset } from '../rules/presets.ts';

/** Lower case, without accents or punctuation. */
export function wordsOf(text: string): string[] {
  const plain = text.normalize('NFKD').replace(/[\p{M}'’]/gu, '');
  return plain.toLowerCase().match(/[\p{L}\d]+/gu) ?? [];
}

/** The presets that a reader may mean by what they have typed so far, the likeliest first. */
export function searchPresets(query: string, presets: readonly Preset[] = PRESETS): Preset[] {
  const typed = wordsOf(query);
  const whole = typed.join('');
  function rank({ name, type, craft = '', faction }: Preset): number {
    const tails = (text: string): string[] => wordsOf(text).map((_, at, words) => words.slice(at).join(''));
    const [own, all] = [tails(name), [name, type, craft, faction].flatMap(tails)];
    if (own[0]?.startsWith(whole)) return 1;
    if (own.some((tail) => tail.startsWith(whole))) return 2;
    if (all.some((tail) => tail.startsWith(whole))) return 3;
    return typed.every((word) => all.some((tail) => tail.startsWith(word.replace(/(?<=...)s$/, '')))) ? 4 : 0;
  }
  const ranked = presets.map((preset) => ({ preset, place: rank(preset) }));
  return ranked
    .filter(({ place }) => place > 0)
    .sort((one, other) => one.place - other.place)
    .map(({ preset }) => preset);
}
