import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { MOVE_DISTANCE } from '../../../engine/exogorth/rules/constants.ts';
import { OBJECTIVES, type GameEvent, type Objective } from '../../../engine/exogorth/rules/events.ts';
import { removeExogorths } from '../../../engine/exogorth/rules/objectives.ts';
import { endRound } from '../../../engine/exogorth/rules/phase.ts';
import { exogorthsOf, type Piece, type Table } from '../../../engine/exogorth/rules/table.ts';
import { ACT_LINES } from '../../../engine/exogorth/words/act-lines.ts';
import { Fold } from '../../common/Fold.tsx';
import { Lines } from '../../common/Lines.tsx';
import { centreOf } from '../view/camera.ts';
import type { Desk } from './desk.ts';
import { viewIn } from './diagram.ts';
import { Log, Outcome } from './Log.tsx';
import { phaseBegun } from './phases.ts';
import { logged, movable, placeable } from './trials.ts';
import type { Trial } from './work.ts';

const OBJECTIVE_NAMES: Record<Objective, string> = {
  'infested-fields': 'Infested Fields',
  'asteroid-tactics': 'Asteroid Tactics',
};

function ActButton(props: {
  label: string;
  detail: string;
  next?: boolean;
  onClick?: false | (() => void);
}): JSX.Element {
  const { label, detail, next, onClick } = props;
  return (
    <button type="button" class={next ? 'primary' : undefined} aria-disabled={!onClick} onClick={onClick || undefined}>
      {label} <small>{detail}</small>
    </button>
  );
}

/** Starts the acts that the rules govern, in the order of a round. */
export function PlayPanel({ work, change, controls, diagram, showTable, focusTable }: Desk): JSX.Element {
  const { table, toMove } = work;
  const [seed, setSeed] = useState('');
  const hasExogorths = exogorthsOf(table).length > 0;
  const obstacles = movable(work);
  const mustMove = obstacles.filter(({ id }) => toMove?.includes(id));

  function begin(drafts: readonly Piece[], trialOf: (draft: Piece) => Trial): void {
    const draft = drafts.find(({ id }) => id === controls.selected) ?? drafts[0];
    if (!draft) return;
    focusTable();
    change(() => ({ act: trialOf(draft), log: [], outcome: undefined }));
  }
  const place = (): void =>
    begin(placeable(table, centreOf(viewIn(diagram()))), (draft) => ({ kind: 'place', draft, by: 'second' }));
  const move = (): void =>
    begin(mustMove.length > 0 ? mustMove : obstacles, (draft) => ({
      kind: 'move',
      draft,
      limits: { distance: MOVE_DISTANCE },
    }));
  function attack(): void {
    change((now) => phaseBegun(now, seed.trim() || String(Math.random())));
    showTable();
  }
  function settle({ table: after, events }: { table: Table; events: readonly GameEvent[] }): void {
    const marked = [...(toMove ?? []), ...events.flatMap((event) => (event.type === 'removed' ? event.toMove : []))];
    const log = logged({ log: [] }, after, events);
    change(() => ({ table: after, log, outcome: undefined, toMove: marked.length > 0 ? marked : undefined }));
    showTable();
  }

  return (
    <div class="calc-play">
      <Outcome work={work} />
      <div class="calc-acts">
        <ActButton
          label="Attack"
          detail="Squadron Phase"
          next={hasExogorths && !work.outcome}
          onClick={hasExogorths && attack}
        />
        {OBJECTIVES.map((objective) => (
          <ActButton
            label="Take away"
            detail={OBJECTIVE_NAMES[objective]}
            onClick={hasExogorths && (() => settle(removeExogorths(table, objective)))}
          />
        ))}
        <ActButton
          label="Move"
          detail={mustMove.length > 0 ? `${mustMove.length} still to move` : 'an obstacle'}
          next={mustMove.length > 0}
          onClick={obstacles.length > 0 && move}
        />
        <ActButton label="Place" detail="an exogorth" next={!hasExogorths && mustMove.length === 0} onClick={place} />
        <ActButton label="End" detail="the round" onClick={() => settle(endRound(table))} />
      </div>
      <Log log={work.log} />
      <Fold summary="What each does">
        <Lines lines={Object.values(ACT_LINES)} />
      </Fold>
      <Fold summary="Repeatable dice">
        <label class="field">
          Seed for our dice
          <input value={seed} maxLength={40} onInput={(event) => setSeed(event.currentTarget.value)} />
        </label>
      </Fold>
    </div>
  );
}
