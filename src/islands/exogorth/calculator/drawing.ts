import type { Mark, Picture, TracedLine } from '../../../engine/exogorth/examples/picture.ts';
import { judgementsOn, shipDamage, type Judgement } from '../../../engine/exogorth/rules/judgement.ts';
import { editionLabel } from '../../../engine/exogorth/words/judgement-lines.ts';
import { labelOf } from '../../../engine/exogorth/words/names.ts';
import type { Phase } from '../../../engine/exogorth/rules/phase.ts';
import { byId, exogorthsOf, type Table } from '../../../engine/exogorth/rules/table.ts';
import { bandEdge, DISTANCE_1 } from '../../../engine/exogorth/rules/tokens.ts';
import { verdictLabel } from '../../../engine/exogorth/words/verdict-lines.ts';
import { suggestionFor, tableWithDraft, tryDraft } from './trials.ts';
import { targetOf, type Trial, type Work } from './work.ts';

type Shown = Omit<Work, 'save' | 'log'>;
type Overlay = Pick<Picture, 'bands' | 'lines' | 'ghosts'> & { marks: Record<string, Mark> };

function marked(ids: readonly string[], mark: Mark): Record<string, Mark> {
  return Object.fromEntries(ids.map((id) => [id, mark]));
}

function linesOf(judgements: readonly Judgement[], labelled: (judgement: Judgement) => string): TracedLine[] {
  return judgements.flatMap((each) => (each.line ? { ...each.line, dice: each.dice, label: labelled(each) } : []));
}

function coverMarks(judgements: readonly Judgement[]): Overlay['marks'] {
  const inRange = judgements.filter((each) => each.inRange);
  const exempt = inRange.flatMap((each) => each.exempt);
  const cover = inRange.flatMap((each) => [...each.obstructedBy, ...each.blockedBy]);
  return { ...marked(exempt, 'exempt'), ...marked(cover, 'obstructs') };
}

function reachOf(table: Table): Picture['bands'] {
  return exogorthsOf(table).map((around) => ({ around, reach: DISTANCE_1 }));
}

function sightOverlay(work: Shown): Overlay {
  const { table } = work;
  const target = targetOf(work);
  const own = target ? judgementsOn(table, target) : [];
  const others = table.squadrons.flatMap((each) => (each === target ? [] : judgementsOn(table, each)));
  const attacked = others.filter((each) => each.inRange);
  const damaged = shipDamage(table.pieces).flatMap((event) => ('ship' in event ? event.ship : []));
  return {
    bands: reachOf(table),
    lines: [...linesOf(attacked, ({ other }) => (other ? editionLabel(other) : '')), ...linesOf(own, verdictLabel)],
    marks: { ...marked(damaged, 'damaged'), ...coverMarks(own) },
  };
}

function trialOverlay(table: Table, trial: Trial): Overlay {
  const outcome = tryDraft(table, trial);
  const refused = outcome.ok
    ? {}
    : { ...marked(outcome.refusal.culprits ?? [], 'obstructs'), ...marked([trial.draft.id], 'refused') };
  if (trial.kind === 'move') {
    const start = byId(table.pieces, trial.draft.id);
    const reach = bandEdge(trial.limits.distance ?? 2);
    return { bands: [{ around: start, reach }], ghosts: [start], marks: refused };
  }
  if (trial.kind === 'displace') {
    const waiting = trial.displacement.waiting.filter((id) => id !== trial.draft.id);
    return { ghosts: suggestionFor(trial.displacement), marks: { ...marked(waiting, 'displaced'), ...refused } };
  }
  const waiting = outcome.ok && 'waiting' in outcome.state ? outcome.state.waiting : [];
  return {
    bands: [{ around: trial.draft, reach: DISTANCE_1 }],
    marks: { ...marked(waiting, 'displaced'), ...refused },
  };
}

function phaseOverlay({ table, step, chosen, targets, attack }: Phase): Overlay {
  const exogorth = table.pieces.find(({ id }) => id === chosen.at(-1));
  if (!exogorth || step === 'choose' || step === 'done') return { bands: reachOf(table), marks: {} };
  const shown = step === 'attack' && attack ? [attack.squadron] : targets;
  const all = shown.flatMap((id) => judgementsOn(table, byId(table.squadrons, id)));
  const own = all.filter((each) => each.exogorth === exogorth.id);
  const marks = { ...coverMarks(own), ...marked(shown, 'focus') };
  return { bands: [{ around: exogorth, reach: DISTANCE_1 }], lines: linesOf(own, verdictLabel), marks };
}

export function shownTable({ table, act }: Work): Table {
  return act && act.kind !== 'phase' ? tableWithDraft(table, act) : table;
}

/** What the board shows: the table, with the engine's verdicts or the act under way drawn over it. */
export function drawingOf(work: Shown, table: Table, selected?: string): Picture {
  const { act, view } = work;
  const overlay = !act
    ? sightOverlay(work)
    : act.kind === 'phase'
      ? phaseOverlay(act.phase)
      : trialOverlay(work.table, act);
  const exogorths = exogorthsOf(table);
  const pieces = table.pieces.map((piece) => {
    const needsName =
      piece.id === selected ||
      Object.hasOwn(overlay.marks, piece.id) ||
      (exogorths.length > 1 && exogorths.includes(piece));
    return needsName ? { ...piece, name: labelOf(table, piece) } : piece;
  });
  return { view, area: table.area, pieces, squadrons: table.squadrons, ...overlay };
}
