import { eventMarks, marked, verdictOverlay, type Overlay } from '../../../engine/exogorth/examples/overlay.ts';
import { MOVE_DISTANCE } from '../../../engine/exogorth/rules/constants.ts';
import { snapToRim } from '../../../engine/exogorth/rules/displace.ts';
import { distance } from '../../../engine/exogorth/rules/geometry.ts';
import { judgementsOn } from '../../../engine/exogorth/rules/judgement.ts';
import { legalMoves, type Phase } from '../../../engine/exogorth/rules/phase.ts';
import { SNAP_WHEN_MOVED, snapToObstacle } from '../../../engine/exogorth/rules/snap.ts';
import { byId, thingOf, type Point, type Table } from '../../../engine/exogorth/rules/table.ts';
import { bandEdge, DISTANCE_1 } from '../../../engine/exogorth/rules/tokens.ts';
import { reachOf } from './drawing.ts';
import { isExogorth, posed } from './edits.ts';
import type { Handling } from './handling.ts';
import { afterMove, pieceChosenBy } from './phases.ts';
import { suggestionFor, tableWithDraft, tryDraft } from './trials.ts';
import type { Act, Change, Trial } from './work.ts';

// What the board shows during an act, and what touching it does.

/** Millimetres from a piece's centre within which a tap chooses it. */
const TAP_REACH = 30;

function trialOverlay(table: Table, trial: Trial): Overlay {
  const { draft } = trial;
  const outcome = tryDraft(table, trial);
  const marks = outcome.ok
    ? eventMarks(outcome.events)
    : { ...eventMarks([outcome.refusal]), ...marked([draft.id], 'refused') };
  if (trial.kind === 'place') return { bands: [{ around: trial.draft, reach: DISTANCE_1 }], marks };
  if (trial.kind === 'move') {
    const start = byId(table.pieces, draft.id);
    return {
      bands: [{ around: start, reach: bandEdge(trial.limits.distance ?? MOVE_DISTANCE) }],
      ghosts: [start],
      marks,
    };
  }
  const waiting = trial.displacement.waiting.filter((id) => id !== draft.id);
  return { ghosts: suggestionFor(trial.displacement), marks: { ...marked(waiting, 'displaced'), ...marks } };
}

function phaseOverlay({ table, step, chosen, targets, attack }: Phase): Overlay {
  if (step === 'choose' || step === 'done') return { bands: reachOf(table) };
  const shown = step === 'attack' && attack ? [attack.squadron] : targets;
  const judgements = shown.flatMap((id) => judgementsOn(table, byId(table.squadrons, id)));
  const overlay = verdictOverlay(
    table,
    judgements.filter(({ exogorth }) => exogorth === chosen.at(-1)),
  );
  return { ...overlay, marks: { ...overlay.marks, ...marked(shown, 'focus') } };
}

function trialHandling(table: Table, trial: Trial, change: Change): Handling {
  const { draft } = trial;
  const snap: Handling['snap'] = (_, pose) => {
    if (trial.kind === 'displace') return { ...pose, ...snapToRim(trial.displacement, pose) };
    const within = trial.kind === 'move' ? SNAP_WHEN_MOVED : undefined;
    return isExogorth(draft) ? snapToObstacle(table, { ...draft, ...pose }, within) : pose;
  };
  const onMove: Handling['onMove'] = (_, pose, settled) =>
    change(() => ({ act: { ...trial, draft: posed(table, draft, pose) } as Trial }), settled ? 'step' : 'drag');
  return {
    selected: draft.id,
    movable: (id) => id === draft.id,
    snap,
    onMove,
    onTap: (point) => onMove(draft.id, snap(draft.id, { angle: 0, ...draft, ...point }), true),
  };
}

function phaseHandling(phase: Phase, change: Change): Handling {
  function onTap(point: Point): void {
    const [nearest] = legalMoves(phase)
      .flatMap((move) => {
        const id = pieceChosenBy(move);
        return id === undefined ? [] : { move, away: distance(thingOf(phase.table, id), point) };
      })
      .sort((one, other) => one.away - other.away);
    if (nearest && nearest.away < TAP_REACH) change((work) => afterMove(work, nearest.move));
  }
  return { movable: () => false, onMove: () => undefined, onTap };
}

export function shownTable(table: Table, act: Act): Table {
  return act.kind === 'phase' ? table : tableWithDraft(table, act);
}

export function actOverlay(table: Table, act: Act): Overlay {
  return act.kind === 'phase' ? phaseOverlay(act.phase) : trialOverlay(table, act);
}

export function actHandling(table: Table, act: Act, change: Change): Handling {
  return act.kind === 'phase' ? phaseHandling(act.phase, change) : trialHandling(table, act, change);
}
