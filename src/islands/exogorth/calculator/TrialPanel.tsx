import type { JSX } from 'preact';
import type { Line } from '../../../engine/common/frames.ts';
import { otherEditionLines } from '../../../engine/exogorth/words/act-lines.ts';
import { labelOf, mention } from '../../../engine/exogorth/words/names.ts';
import { tell } from '../../../engine/exogorth/words/narrate.ts';
import type { MoveLimits } from '../../../engine/exogorth/rules/move.ts';
import { kindOf } from '../../../engine/exogorth/rules/table.ts';
import { Choice } from '../../common/Choice.tsx';
import { Lines } from '../../common/Lines.tsx';
import { RuleLink } from '../../common/RuleLink.tsx';
import { Nudges } from '../view/Nudges.tsx';
import type { Desk } from './desk.ts';
import { PLAYER_OPTIONS } from './fields.tsx';
import { Position } from './Position.tsx';
import { Ruler } from './Ruler.tsx';
import { acceptSuggestion, afterStep, tableWithDraft, tryDraft } from './trials.ts';
import type { Trial } from './work.ts';

type Props = Desk & { trial: Trial };

const TASKS = { place: 'Placing', move: 'Moving' };
const CONFIRM = { place: 'Place it here', move: 'End the move here', displace: 'Set it down here' };

function Terms({ work: { table }, change, trial }: Props): JSX.Element | null {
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
        {ships.length > 0 && (
          <Choice
            label="Ezra Bridger’s ship"
            value={ship ?? ''}
            options={[['', 'Do not check'], ...ships.map((each) => [each.id, labelOf(table, each)] as const)]}
            onChange={(id) => limit({ ship: id || undefined, reroutedBy: undefined })}
          />
        )}
        <Choice
          label="Grav Shift Reroute, used by"
          value={reroutedBy ?? ''}
          options={[['', 'No one'], ...PLAYER_OPTIONS]}
          onChange={(by) => limit({ reroutedBy: by || undefined, ship: undefined })}
        />
      </>
    );
  }
  return null;
}

/** Placing, moving or setting down: says whether the piece may stay where it is, and why. */
export function TrialPanel(props: Props): JSX.Element {
  const { work, change, controls, trial } = props;
  const shown = tableWithDraft(work.table, trial);
  const outcome = tryDraft(work.table, trial);
  const name = mention(shown, trial.draft.id);
  const lines: Line[] = (outcome.ok ? outcome.events : [outcome.refusal]).map((event) => tell(shown, event));
  if (trial.kind === 'place') lines.push(...otherEditionLines(work.table, trial.draft));
  const [first, ...rest] = lines;
  const task = trial.kind === 'displace' ? `The ${trial.displacement.by} player sets down` : TASKS[trial.kind];
  return (
    <>
      <div class="calc-headline" role="status" aria-label="Verdict">
        <p>
          <strong>
            {task} {name}.
          </strong>{' '}
          <span class="muted">Drag it, or tap a spot.</span>
        </p>
        <p class="calc-judgement">
          <b class={`calc-dice ${outcome.ok ? '' : 'calc-dice-3'}`}>{outcome.ok ? 'Allowed' : 'Not allowed'}</b>{' '}
          <span>
            {first?.text} {first && <RuleLink rule={first.rule} ruling={first.ruling} brief />}
          </span>
        </p>
      </div>
      <div class="calc-even">
        <button
          type="button"
          class="primary"
          aria-disabled={!outcome.ok}
          onClick={() => outcome.ok && change((now) => afterStep(now, outcome.state, outcome.events))}
        >
          {CONFIRM[trial.kind]}
        </button>
        {trial.kind === 'displace' && trial.displacement.waiting.length > 1 && (
          <button type="button" onClick={() => change((now) => acceptSuggestion(now, trial.displacement))}>
            Use the dashed spots
          </button>
        )}
        <button type="button" onClick={() => change(() => ({ act: undefined, log: [] }))}>
          Cancel
        </button>
      </div>
      <div class="stack">
        <Nudges {...controls} />
        <Lines lines={rest} />
        <Terms {...props} />
        {trial.kind !== 'displace' && (
          <Ruler key={trial.draft.id} table={shown} thing={trial.draft} controls={controls} />
        )}
        <Position controls={controls} area={work.table.area} />
      </div>
    </>
  );
}
