import { playPanels, type Figure, type Verdict } from '../../common/figure.ts';
import { orThrow } from '../../common/result.ts';
import { parseWith } from '../../common/schema.ts';
import { runStep } from '../examples/example.ts';
import { buildTable } from '../examples/layout.ts';
import { startStage, type Stage } from '../examples/stage.ts';
import { BLUE_DIE } from '../rules/dice.ts';
import { facesVerdict, tokenVerdicts, verdictsOn } from '../words/figure-verdicts.ts';
import { cropOf, FIGURE_WIDTH } from './crop.ts';
import { figureSchema, type Act, type WrittenFigure, type WrittenPanel } from './schema.ts';
import { describeShown, shownOf, type Shown, type PanelPicture } from './shown.ts';

interface Played {
  stage: Stage;
  shown: Shown;
  alt: string;
  verdicts: Verdict[];
}

function playPanel(figure: WrittenFigure, panel: WrittenPanel, before?: Played): Played {
  if (panel.faces) {
    const dice = BLUE_DIE.filter((face) => face === panel.faces);
    const [stage, verdicts] = [startStage(buildTable({})), [facesVerdict(dice)]];
    return { stage, shown: { dice }, alt: describeShown({ dice }), verdicts };
  }
  if (before && panel.table) throw new Error('table: a panel that follows takes its table from the one before');
  const table = { ...figure.table, ...panel.table };
  const example = { title: '', summary: '', intro: '', rules: [], seed: 'figure', table, steps: [], outcome: {} };
  const take = (stage: Stage, act: Act): Stage => runStep(stage, { ...act, title: '', remark: '' }, example);
  const ready = panel.first.reduce(take, before?.stage ?? startStage(buildTable(table)));
  const stage = take(ready, panel);
  const names = Object.fromEntries(Object.entries(table).flatMap(([id, { name }]) => (name ? [[id, name]] : [])));
  const shown = shownOf(stage, panel.parts ?? figure.parts, figure.hide, { ...names, ...panel.names });
  return {
    stage,
    shown,
    // Dice and tokens can be described outright, but what lies where takes the engine's sentences.
    alt: [describeShown(shown), ...(shown.table ? stage.lines.map(({ text }) => text) : [])].join(' '),
    verdicts: [
      ...verdictsOn(stage.events.slice(ready.events.length), stage.overlay.lines ?? [], Boolean(stage.refusal)),
      ...tokenVerdicts(shown.tokens ?? []),
    ],
  };
}

/** Plays a figure's file, throwing an error that names the panel if the engine disagrees with its author. */
export function runFigure(data: unknown): Figure<PanelPicture> {
  const figure = orThrow(parseWith(figureSchema, data));
  const { stacked, caption } = figure;
  const played = playPanels<WrittenPanel, Played>(figure.panels, (panel, before) => playPanel(figure, panel, before));
  const width = FIGURE_WIDTH / (stacked ? 1 : played.length);
  const tables = played.flatMap(({ shown }) => shown.table ?? []);
  const panels = played.map(({ label, follows, alt, verdicts, shown: { table, ...rest } }) => {
    const picture = { ...rest, width, table: table && { ...table, view: cropOf(tables, width) } };
    return { label, follows, alt, verdicts, picture };
  });
  return { stacked, caption, panels };
}
