import type { Line } from '../../common/frames.ts';
import { capitalised } from '../../common/words.ts';
import { setAllDown, suggestArrangement } from '../rules/displace.ts';
import type { Outcome } from '../rules/events.ts';
import { eventMarks, marked, verdictOverlay, type Overlay } from '../examples/overlay.ts';
import { withMoved } from '../rules/contact.ts';
import { moveObstacle, moveSquadron } from '../rules/move.ts';
import { mention } from '../words/names.ts';
import { tell } from '../words/narrate.ts';
import { placeExogorth } from '../rules/place.ts';
import type { Judgement } from './puzzle.ts';
import type { RuleId } from '../rules/constants.ts';
import { byId, exogorthsOf, thingOf, type Pose, type Table } from '../rules/table.ts';
import { judge, type Verdict } from '../rules/verdict.ts';
import { verdictSummary } from '../words/verdict-lines.ts';

/** Place an exogorth, or move a squadron or an obstacle, so that squadrons face the right numbers of dice. */
export interface PositionTask {
  kind: 'place' | 'move';
  table: Table;
  /** The id of what the reader handles. */
  piece: string;
  /** By squadron, each number of dice that it may face, from all exogorths together. */
  dice: Record<string, number[]>;
}

export interface PositionJudgement extends Judgement {
  table: Table;
  overlay: Overlay;
}

/** Any squadrons that are displaced go where the engine suggests. */
function act({ kind, table, piece }: PositionTask, pose: Pose): Outcome<Table> {
  const thing = thingOf(table, piece);
  if (!('token' in thing)) return moveSquadron(table, piece, pose);
  const put = kind === 'place' ? placeExogorth(table, { ...thing, ...pose }) : moveObstacle(table, piece, pose);
  if (!put.ok) return put;
  const settled = setAllDown(put.state, suggestArrangement(put.state));
  return settled.ok ? { ok: true, state: settled.state.table, events: [...put.events, ...settled.events] } : settled;
}

function verdictLine(table: Table, verdict: Verdict): Line<RuleId> {
  const { text, rule } = verdictSummary(table, verdict);
  const attacker = capitalised(mention(table, verdict.exogorth));
  return { text: exogorthsOf(table).length > 1 ? `${attacker} against ${text}` : text, rule };
}

function diceText(counts: readonly number[]): string {
  return counts.map((count) => (count === 0 ? 'no attack' : `${count} dice`)).join(' or ');
}

export function judgePosition(task: PositionTask, pose: Pose): PositionJudgement {
  const outcome = act(task, pose);
  if (!outcome.ok) {
    const table = withMoved(task.table, task.piece, pose);
    const marks = { ...eventMarks([outcome.refusal]), ...marked([task.piece], 'refused') };
    return { solved: false, lines: [tell(table, outcome.refusal)], table, overlay: { marks } };
  }
  const table = outcome.state;
  const results = Object.entries(task.dice).map(([id, wanted]) => {
    const verdicts = exogorthsOf(table).map((exogorth) => judge(table, exogorth, byId(table.squadrons, id)));
    const total = verdicts.reduce<number>((sum, { dice }) => sum + dice, 0);
    const met = wanted.includes(total);
    const lines = verdicts.map((verdict, index) => {
      const line = verdictLine(table, verdict);
      const miss = ` The goal is ${diceText(wanted)}${verdicts.length > 1 ? ` in all, not ${total}` : ''}.`;
      return met || index < verdicts.length - 1 ? line : { ...line, text: line.text + miss };
    });
    return { verdicts, met, lines };
  });
  const verdicts = results.flatMap((result) => result.verdicts);
  return {
    solved: results.every(({ met }) => met),
    lines: [...outcome.events.map((event) => tell(table, event)), ...results.flatMap(({ lines }) => lines)],
    table,
    overlay: verdictOverlay(table, verdicts),
  };
}
