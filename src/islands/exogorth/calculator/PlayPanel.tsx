import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { OBJECTIVES, type GameEvent, type Objective } from '../../../engine/exogorth/rules/events.ts';
import { ACT_LINES } from '../../../engine/exogorth/words/act-lines.ts';
import { labelOf } from '../../../engine/exogorth/words/names.ts';
import { removeExogorths } from '../../../engine/exogorth/rules/objectives.ts';
import { endRound } from '../../../engine/exogorth/rules/phase.ts';
import { MAX_EXOGORTHS } from '../../../engine/exogorth/rules/place.ts';
import { MAX_PIECES } from '../../../engine/exogorth/formats/scene-file-schema.ts';
import { exogorthsOf, kindOf, type Piece, type Table } from '../../../engine/exogorth/rules/table.ts';
import { isObstacle } from '../../../engine/exogorth/rules/tokens.ts';
import { Choice } from '../../common/Choice.tsx';
import { RuleLink } from '../../common/RuleLink.tsx';
import { thingsOf } from '../view/controls.ts';
import type { Desk } from './desk.ts';
import { newExogorth } from './edits.ts';
import { phaseBegun } from './phases.ts';
import { logged, type Trial } from './work.ts';

const OBJECTIVE_NAMES: Record<Objective, string> = {
  'infested-fields': 'Infested Fields',
  'asteroid-tactics': 'Asteroid Tactics',
};

function About({ act }: { act: keyof typeof ACT_LINES }): JSX.Element {
  return (
    <p>
      {ACT_LINES[act].text} <RuleLink rule={ACT_LINES[act].rule} brief />
    </p>
  );
}

/** Starts the acts that the rules govern. */
export function PlayPanel({ work: { table }, change, controls, centre, showTable }: Desk): JSX.Element {
  const [seed, setSeed] = useState('');
  const exogorths = exogorthsOf(table);
  const obstacles = table.pieces.filter((piece) => isObstacle(kindOf(piece)));
  const toMove = obstacles.find(({ id }) => id === controls.selected) ?? exogorths[0] ?? obstacles[0];
  const begin = (act: Trial): void => change(() => ({ act, log: [] }));
  const place = (draft: Piece): void => begin({ kind: 'place', draft, by: 'second' });
  function settle(after: { table: Table; events: readonly GameEvent[] }): void {
    change(() => ({ table: after.table, log: logged({ log: [] }, after.table, after.events) }));
    showTable();
  }

  return (
    <div class="stack calc-acts">
      <About act="place" />
      <div class="row">
        {exogorths.length < MAX_EXOGORTHS && thingsOf(table).length < MAX_PIECES && (
          <button type="button" onClick={() => place(newExogorth(table, centre()))}>
            Place a new exogorth
          </button>
        )}
        {exogorths.map((draft) => (
          <button type="button" onClick={() => place(draft)}>
            Place {labelOf(table, draft)} again
          </button>
        ))}
      </div>
      {toMove && (
        <>
          <About act="move" />
          <div class="calc-choose">
            <Choice
              label="Obstacle"
              value={toMove.id}
              options={obstacles.map((each) => [each.id, labelOf(table, each)])}
              onChange={(id) => controls.onSelect?.(id)}
            />
            <button type="button" onClick={() => begin({ kind: 'move', draft: toMove, limits: { distance: 2 } })}>
              Move it
            </button>
          </div>
        </>
      )}
      {exogorths.length > 0 && (
        <>
          <About act="phase" />
          <div class="calc-choose">
            <label class="field">
              Seed for our dice (optional)
              <input value={seed} maxLength={40} onInput={(event) => setSeed(event.currentTarget.value)} />
            </label>
            <button type="button" onClick={() => change(() => phaseBegun(table, seed.trim() || String(Math.random())))}>
              Start
            </button>
          </div>
          <p>After the attacks, take the exogorths away under:</p>
          <div class="row">
            {OBJECTIVES.map((objective) => (
              <button type="button" onClick={() => settle(removeExogorths(table, objective))}>
                {OBJECTIVE_NAMES[objective]}
              </button>
            ))}
          </div>
        </>
      )}
      <About act="round" />
      <div class="row">
        <button type="button" onClick={() => settle(endRound(table))}>
          End the round
        </button>
      </div>
    </div>
  );
}
