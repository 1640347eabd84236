import type { Line } from '../../common/frames.ts';
import { judgementsOn, type Judgement } from '../rules/judgement.ts';
import { supported } from '../rules/support.ts';
import { named, verdictOverlay, type Overlay } from './overlay.ts';
import type { Picture } from './picture.ts';
import { startStage } from './stage.ts';
import { shownTable } from './trial-moves.ts';
import { acted, type Trial } from './trial.ts';

/** The verdicts on the target: of each exogorth in range, or of all if none is. There are none during the attacks. */
export function verdictsOf({ stage, target }: Trial): Judgement[] {
  const table = shownTable(stage);
  const squadron = table.squadrons.find(({ id }) => id === target);
  if (!squadron || stage.phase || stage.displacement?.waiting.includes(squadron.id)) return [];
  const all = judgementsOn(table, supported(table, squadron));
  return all.some(({ inRange }) => inRange) ? all.filter(({ inRange }) => inRange) : all;
}

/** A verdict in the sentences that a step of this example would give it. */
export function reasonsFor(trial: Trial, { exogorth, squadron }: Judgement): Line[] {
  return acted(trial, startStage(shownTable(trial.stage)), { sight: { from: exogorth, to: squadron } }).lines;
}

/** The verdicts, and over them what the latest placement or move has to show. */
function overlayOf({ stage, held }: Trial, verdicts: readonly Judgement[]): Overlay {
  if (verdicts.length === 0) return held || stage.phase || stage.displacement ? stage.overlay : {};
  const sight = verdictOverlay(shownTable(stage), verdicts);
  if (!held && !stage.displacement) return sight;
  const { ghosts, bands, marks } = stage.overlay;
  return {
    ...sight,
    ghosts,
    bands: stage.refusal ? (bands ?? sight.bands) : sight.bands,
    marks: stage.refusal ? marks : { ...marks, ...sight.marks },
  };
}

export function trialPicture(trial: Trial, view: Picture['view'], verdicts: readonly Judgement[]): Picture {
  const table = shownTable(trial.stage);
  const pieces = table.pieces.map((piece) => named(table, piece));
  return { ...overlayOf(trial, verdicts), view, area: table.area, pieces, squadrons: table.squadrons };
}
