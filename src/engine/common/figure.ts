import * as v from 'valibot';
import { filledText } from './example.ts';
import { within } from './result.ts';
import { listed } from './words.ts';

/** A few words of the engine's on what a panel shows. `good` is set where they are a plain yes or no. */
export interface Verdict {
  text: string;
  good?: boolean;
}

export const ALLOWED: Verdict = { text: 'Allowed', good: true };
export const NOT_ALLOWED: Verdict = { text: 'Not allowed', good: false };

/** One still of a figure. `picture` is all that the game's view needs to draw it. */
export interface Panel<Picture> {
  label?: string;
  /** It goes on from the panel before, where others start again. */
  follows: boolean;
  picture: Picture;
  /** The picture in words. */
  alt: string;
  verdicts: Verdict[];
}

export interface Figure<Picture> {
  /** Its panels go one under another, not side by side. */
  stacked: boolean;
  caption?: string;
  panels: Panel<Picture>[];
}

/** The fields of a figure's file and of each of its panels, whatever the game. */
export const figureEntries = { stacked: v.optional(v.boolean(), false), caption: v.optional(filledText) };
export const panelEntries = {
  label: v.optional(filledText),
  follows: v.optional(v.boolean(), false),
  says: v.optional(v.union([filledText, v.array(filledText)]), []),
};
type WrittenPanel = v.InferOutput<v.StrictObjectSchema<typeof panelEntries, undefined>>;

function verdictCalled(text: string, offered: readonly Verdict[]): Verdict {
  const found = offered.find((each) => each.text === text);
  if (found) return found;
  const others = listed([...new Set(offered.map((each) => `"${each.text}"`))]);
  throw new Error(`says: "${text}" is stated, but the engine gives ${others || 'no verdict here'}`);
}

/**
 * Plays each panel, from the one before if it follows, and keeps those of the engine's verdicts that its author states.
 * Throws if the engine does not give one of them.
 */
export function playPanels<Written extends WrittenPanel, Played extends { verdicts: Verdict[] }>(
  panels: readonly Written[],
  play: (panel: Written, before?: Played) => Played,
): (Played & Pick<Panel<unknown>, 'label' | 'follows'>)[] {
  let last: Played | undefined;
  return panels.map((panel, index) =>
    within(`panel ${index + 1}`, () => {
      const { label, follows, says } = panel;
      if (follows && !last) throw new Error('follows: there is no panel before this one');
      const played = (last = play(panel, follows ? last : undefined));
      return { ...played, label, follows, verdicts: [says].flat().map((text) => verdictCalled(text, played.verdicts)) };
    }),
  );
}
