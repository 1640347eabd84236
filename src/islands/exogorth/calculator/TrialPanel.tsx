import type { JSX } from 'preact';
import type { Line } from '../../../engine/common/frames.ts';
import { otherEditionLines } from '../../../engine/exogorth/words/act-lines.ts';
import { labelOf, mention } from '../../../engine/exogorth/words/names.ts';
import { tell } from '../../../engine/exogorth/words/narrate.ts';
import type { MoveLimits } from '../../../engine/exogorth/rules/move.ts';
import { kindOf } from '../../../engine/exogorth/rules/table.ts';
import { Choice } from '../../common/Choice.tsx';
import { Lines } from '../../common/Lines.tsx';
import type { Desk } from './desk.ts';
import { PLAYER_OPTIONS } from './fields.tsx';
import { Position } from './Position.tsx';
import { acceptSuggestion, afterStep, tableWithDraft, takeUp, tryDraft } from './trials.ts';
import type { Trial } from './work.ts';

type Props = Desk & { trial: Trial };

const TASKS = { place: 'Placing', move: 'Moving' };
const CONFIRM = { place: 'Place it here', move: 'End the move here', displace: 'Set it down here' };

function Terms({ work: { table }, change, trial }: Props): JSX.Element {
  const adjust = (act: Trial): void => change(() => ({ act }), 'look');
  if (trial.kind === 'place')
    return (
      <Choice label="Placed by" value={trial.by} options={PLAYER_OPTIONS} onChange={(by) => adjust({ ...trial, by })} />
    );
  if (trial.kind === 'move') {
    const ships = table.pieces.filter((piece) => kindOf(piece) === 'ship');
    const { ship, reroutedBy } = trial.limits;
    const limit = (part: MoveLimits): void => adjust({ ...trial, limits: { ...trial.limits, ...part } });
    return (
      <>
        <Choice
          label="Ezra Bridger’s ship"
          value={ship ?? ''}
          options={[['', 'Do not check'], ...ships.map((each) => [each.id, labelOf(table, each)] as const)]}
          onChange={(id) => limit({ ship: id || undefined, reroutedBy: undefined })}
        />
        <Choice
          label="Grav Shift Reroute, used by"
          value={reroutedBy ?? ''}
          options={[['', 'No one'], ...PLAYER_OPTIONS]}
          onChange={(by) => limit({ reroutedBy: by || undefined, ship: undefined })}
        />
      </>
    );
  }
  const { displacement, draft } = trial;
  return (
    <>
      <button type="button" onClick={() => change((work) => acceptSuggestion(work, displacement))}>
        Use the suggested arrangement (dashed)
      </button>
      <Choice
        label="Next to set down"
        value={draft.id}
        options={displacement.waiting.map((id) => [id, mention(table, id)])}
        onChange={(id) => adjust(takeUp(displacement, id))}
      />
    </>
  );
}

/** Placing, moving or setting down: says whether the piece may stay where it is, and why. */
export function TrialPanel(props: Props): JSX.Element {
  const { work, change, controls, trial } = props;
  const shown = tableWithDraft(work.table, trial);
  const outcome = tryDraft(work.table, trial);
  const name = mention(shown, trial.draft.id);
  const lines: Line[] = (outcome.ok ? outcome.events : [outcome.refusal]).map((event) => tell(shown, event));
  if (trial.kind === 'place') lines.push(...otherEditionLines(work.table, trial.draft));
  const task = trial.kind === 'displace' ? `The ${trial.displacement.by} player sets down` : TASKS[trial.kind];
  return (
    <div class="stack">
      <p>
        <strong>
          {task} {name}.
        </strong>{' '}
        Drag it, or tap a spot.
      </p>
      <div class="row">
        <button
          type="button"
          class="primary"
          aria-disabled={!outcome.ok}
          onClick={() => outcome.ok && change((now) => afterStep(now, outcome.state, outcome.events))}
        >
          {CONFIRM[trial.kind]}
        </button>
        <button type="button" onClick={() => change(() => ({ act: undefined, log: [] }))}>
          Cancel
        </button>
      </div>
      <div class={`notice ${outcome.ok ? 'good' : 'bad'}`} role="status">
        <strong>{outcome.ok ? 'Allowed' : 'Not allowed'}</strong>
        <Lines lines={lines} />
      </div>
      <Terms {...props} />
      <Position controls={controls} area={work.table.area} />
    </div>
  );
}
