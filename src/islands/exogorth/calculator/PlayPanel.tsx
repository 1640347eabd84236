import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { OBJECTIVES, type GameEvent, type Objective } from '../../../engine/exogorth/rules/events.ts';
import { labelOf } from '../../../engine/exogorth/words/names.ts';
import { removeExogorths } from '../../../engine/exogorth/rules/objectives.ts';
import { endRound, startPhase } from '../../../engine/exogorth/rules/phase.ts';
import { MAX_EXOGORTHS } from '../../../engine/exogorth/rules/place.ts';
import { MAX_PIECES } from '../../../engine/exogorth/formats/scene-file-schema.ts';
import { exogorthsOf, kindOf, type Point, type Table } from '../../../engine/exogorth/rules/table.ts';
import { isObstacle } from '../../../engine/exogorth/rules/tokens.ts';
import { Choice } from '../../common/Choice.tsx';
import { RuleLink } from '../../common/RuleLink.tsx';
import { thingsOf } from '../view/controls.ts';
import { newExogorth } from './edits.ts';
import { logged, type Act, type PanelProps } from './work.ts';

const OBJECTIVE_NAMES: Record<Objective, string> = {
  'infested-fields': 'Infested Fields',
  'asteroid-tactics': 'Asteroid Tactics',
};

interface Props extends PanelProps {
  selected?: string;
  select: (id: string) => void;
  centre: () => Point;
  showTable: () => void;
}

/** Starts the acts that the rules govern. */
export function PlayPanel({ work: { table }, change, selected, select, centre, showTable }: Props): JSX.Element {
  const [seed, setSeed] = useState('');
  const exogorths = exogorthsOf(table);
  const obstacles = table.pieces.filter((piece) => isObstacle(kindOf(piece)));
  const toMove = obstacles.find(({ id }) => id === selected) ?? exogorths[0] ?? obstacles[0];
  const begin = (act: Act): void => change(() => ({ act, log: [] }));
  function runPhase(seed: string): void {
    begin({ kind: 'phase', phase: startPhase(table, seed), record: { start: table, seed, moves: [] } });
    // The attacks change whose verdict is shown, and the selection must follow.
    change(() => ({ picked: undefined }), 'look');
  }
  function settle(after: { table: Table; events: readonly GameEvent[] }): void {
    change(() => ({ table: after.table, log: logged({ log: [] }, after.table, after.events) }));
    showTable();
  }

  return (
    <div class="stack calc-acts">
      <p>
        <RuleLink rule="place-touching">Place</RuleLink> an exogorth against an obstacle. Squadrons under it are
        displaced.
      </p>
      <div class="row">
        {exogorths.length < MAX_EXOGORTHS && thingsOf(table).length < MAX_PIECES && (
          <button
            type="button"
            onClick={() => begin({ kind: 'place', draft: newExogorth(table, centre()), by: 'second' })}
          >
            Place a new exogorth
          </button>
        )}
        {exogorths.map((draft) => (
          <button type="button" onClick={() => begin({ kind: 'place', draft, by: 'second' })}>
            Place {labelOf(table, draft)} again
          </button>
        ))}
      </div>
      {toMove && (
        <>
          <p>
            <RuleLink rule="obstacle-move">Move</RuleLink> an obstacle, as Ezra Bridger does. No one is displaced.
          </p>
          <div class="calc-choose">
            <Choice
              label="Obstacle"
              value={toMove.id}
              options={obstacles.map((each) => [each.id, labelOf(table, each)])}
              onChange={select}
            />
            <button type="button" onClick={() => begin({ kind: 'move', draft: toMove, limits: { distance: 2 } })}>
              Move it
            </button>
          </div>
        </>
      )}
      {exogorths.length > 0 && (
        <>
          <p>
            Run the <RuleLink rule="choose-exogorth">start of the Squadron Phase</RuleLink>, with your own dice or ours.
          </p>
          <div class="calc-choose">
            <label class="field">
              Seed for our dice (optional)
              <input value={seed} maxLength={40} onInput={(event) => setSeed(event.currentTarget.value)} />
            </label>
            <button type="button" onClick={() => runPhase(seed.trim() || String(Math.random()))}>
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
      <p>
        For a new round, <RuleLink rule="defense-tokens">ready the tokens</RuleLink> and reset the sliders.
      </p>
      <div class="row">
        <button type="button" onClick={() => settle(endRound(table))}>
          End the round
        </button>
      </div>
    </div>
  );
}
