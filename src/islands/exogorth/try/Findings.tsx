import type { ComponentChildren, JSX } from 'preact';
import { shownTable } from '../../../engine/exogorth/examples/trial-moves.ts';
import { reasonsFor } from '../../../engine/exogorth/examples/trial-picture.ts';
import { withAttack, type Trial } from '../../../engine/exogorth/examples/trial.ts';
import type { Judgement } from '../../../engine/exogorth/rules/judgement.ts';
import { attackerName, causeText } from '../../../engine/exogorth/words/judgement-lines.ts';
import { verdictLabel } from '../../../engine/exogorth/words/verdict-lines.ts';
import { Lines } from '../../common/Lines.tsx';
import { Die } from '../odds/art.tsx';

interface Props {
  trial: Trial;
  verdicts: readonly Judgement[];
  dragging: boolean;
  change: (update: (now: Trial) => Trial) => void;
  children: ComponentChildren;
}

/** What the rules say of the table as it stands: of the last thing put down, and of each attack on the target. */
export function Findings({ trial, verdicts, dragging, change, children }: Props): JSX.Element {
  const { refusal, displacement, lines } = trial.stage;
  const table = shownTable(trial.stage);
  const waiting = displacement?.waiting ?? [];
  const isJudged = lines.length > 0 && (trial.held ?? refusal ?? displacement);
  return (
    <>
      {children}
      <div class="stack" role="status" aria-busy={dragging}>
        {isJudged && (
          <div class={`notice ${refusal ? 'bad' : 'good'}`}>
            <strong>{refusal ? 'Not allowed' : 'Allowed'}</strong>
            <Lines lines={lines} />
          </div>
        )}
        {verdicts.map((verdict) => (
          <div>
            <div class="go-try-verdict">
              {Array.from({ length: verdict.dice }, () => (
                <Die />
              ))}
              <p>
                <b>{verdictLabel(verdict)}</b>
                <span class="muted">{attackerName(table, verdict) + causeText(table, verdict)}</span>
              </p>
              {verdict.dice > 0 && !refusal && waiting.length === 0 && (
                <button
                  type="button"
                  onClick={() => change((now) => withAttack(now, verdict.exogorth, verdict.squadron))}
                >
                  Attack
                </button>
              )}
            </div>
            <Lines lines={reasonsFor(trial, verdict)} />
          </div>
        ))}
      </div>
    </>
  );
}
