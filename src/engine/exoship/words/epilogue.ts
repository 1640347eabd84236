import { bandOf, BANDS, type Ending } from '../rules/score.ts';

/** One for each band of the Scale, best first, and then for the defeat that has no title. The lines are our own. */
const EPILOGUES = [
  ['utopia', 'Axios blooms, and its children will ask what a Directorate was.'],
  ['tide', 'Deck by deck the crew came over, until nothing could hold it back.'],
  ['close', 'One voice fewer and it would have failed. Axios rises in the window.'],
  ['betrayed', 'The crew was all but won, and then someone talked.'],
  ['erased', 'The log of La Oruga records a calm voyage, and no names.'],
  ['landed', 'You had the crew, but not the helm. The landers fall on Mariposa.'],
] as const;

export type Vignette = (typeof EPILOGUES)[number][0];

export function epilogueOf(ending: Ending): { vignette: Vignette; title: string; line: string } {
  const band = bandOf(ending);
  const [vignette, line] = (band && EPILOGUES[BANDS.indexOf(band)]) ?? EPILOGUES[5];
  return { vignette, title: band?.title ?? 'A defeat with no title', line };
}
