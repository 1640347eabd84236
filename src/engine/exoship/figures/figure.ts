import { ALLOWED, NOT_ALLOWED, playPanels, type Figure, type Verdict } from '../../common/figure.ts';
import { orThrow } from '../../common/result.ts';
import { parseWith } from '../../common/schema.ts';
import { assertExpectation } from '../examples/expectation.ts';
import { startFrame } from '../examples/frames.ts';
import { readPosition } from '../examples/notation.ts';
import { pictureOf, type Mark, type Picture } from '../examples/picture.ts';
import { takeStep, type Progress } from '../examples/step.ts';
import { TEACHING_DECK } from '../examples/teaching-deck.ts';
import { GENERATIONS } from '../rules/deck.ts';
import type { State, Step } from '../rules/state.ts';
import { describeShown, verdictsOn } from '../words/figure-verdicts.ts';
import { figureSchema, type FigurePart, type WrittenFigure, type WrittenPanel } from './schema.ts';

export interface PanelPicture {
  table: Picture;
  parts: readonly FigurePart[];
  /** The generations that are drawn. */
  columns: readonly number[];
  /** The same in every panel of a figure. */
  rows: number;
}

interface Played {
  progress: Progress;
  shown: Omit<PanelPicture, 'rows'>;
  alt: string;
  verdicts: Verdict[];
}

const THREAT_AT: Partial<Record<Step, Mark>> = { births: 'ageing', suspicion: 'suspicion', 'event-diagram': 'diagram' };

/** The table before a step, marked with those who are about to leave it. */
function foreseen(before: State, { gone = [], dead = [] }: Picture): Picture {
  const marks = [...gone, ...dead].map(({ founder }) => [founder, THREAT_AT[before.step] ?? 'shown']);
  return { ...pictureOf(before), marks: Object.fromEntries(marks) };
}

/** The label says who acts, so only those acted on are marked. */
function outcome(picture: Picture): Picture {
  const marks = Object.entries(picture.marks ?? {}).filter(([, mark]) => mark !== 'actor');
  return { ...picture, marks: Object.fromEntries(marks) };
}

function startOf(figure: WrittenFigure, panel: WrittenPanel): Progress {
  const state = readPosition(TEACHING_DECK, { ...figure.start, ...panel.start });
  return { state, moves: [], frame: startFrame(state) };
}

function playPanel(figure: WrittenFigure, panel: WrittenPanel, before?: Played): Played {
  if (before && panel.start) throw new Error('start: a panel that follows takes its position from the one before');
  const ready = panel.first.reduce(takeStep, before?.progress ?? startOf(figure, panel));
  const acts = panel.play ?? panel.run ?? panel.try;
  const progress = acts ? takeStep(ready, panel) : { ...ready, frame: startFrame(ready.state) };
  if (panel.expect) assertExpectation(progress.state, panel.expect);
  const { picture, lines } = progress.frame;
  const columns = figure.columns.map((generation) => GENERATIONS.indexOf(generation));
  const table = panel.ahead ? foreseen(ready.state, picture) : outcome(picture);
  const shown = { table, parts: panel.parts ?? figure.parts, columns };
  const legality = panel.try ? [NOT_ALLOWED] : panel.play ? [ALLOWED] : [];
  return {
    progress,
    shown,
    alt: [describeShown(progress.state, shown), ...lines.map(({ text }) => text)].join(' '),
    verdicts: [...legality, ...verdictsOn(ready.state, progress.state, picture)],
  };
}

/** Plays a figure's file, throwing an error that names the panel if the engine disagrees with its author. */
export function runFigure(data: unknown): Figure<PanelPicture> {
  const figure = orThrow(parseWith(figureSchema, data));
  const { stacked, caption } = figure;
  const played = playPanels<WrittenPanel, Played>(figure.panels, (panel, before) => playPanel(figure, panel, before));
  const heights = played.flatMap(({ shown }) => shown.columns.map((column) => shown.table.grid[column]?.length ?? 0));
  const rows = Math.max(1, ...heights);
  const panels = played.map(({ label, follows, alt, verdicts, shown }) => {
    return { label, follows, alt, verdicts, picture: { ...shown, rows } };
  });
  return { stacked, caption, panels };
}
