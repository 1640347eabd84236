import type { Line } from '../../common/frames.ts';
import { advise } from '../rules/advice.ts';
import { applyToAttack, type Attack, type AttackMove } from '../rules/attack.ts';
import { tellAttack } from '../words/narrate-attack.ts';
import { figureText } from '../words/odds-lines.ts';
import type { Goal, Odds } from '../rules/odds.ts';
import type { Judgement } from './puzzle.ts';
import type { RuleId } from '../rules/constants.ts';
import type { Table } from '../rules/table.ts';

/** Spend the accuracies of a roll so as to raise one figure of the odds as far as it will go. */
export interface LockTask {
  kind: 'lock';
  table: Table;
  exogorth: string;
  squadron: string;
  /** Rolled, and waiting for its locks. */
  attack: Attack;
  /** The dice of the attacks still to come. */
  later: number[];
  aim: Goal;
}

export interface LockJudgement extends Judgement {
  /** As far as it could be played without rolling again. */
  attack: Attack;
}

const FIGURE_NAMES: Record<Goal, string> = {
  damage: 'the average hull lost',
  destroy: 'the chance of destroying it',
  activate: 'the chance that it loses its activation',
};

/** Makes a move, then the defender's best replies, until the attack ends or needs a die. */
function playOut(task: LockTask, attack: Attack, move: AttackMove | undefined): Omit<LockJudgement, 'solved'> {
  if (!move) return { attack, lines: [] };
  const outcome = applyToAttack(attack, move);
  if (!outcome.ok) return { attack, lines: [tellAttack(outcome.refusal)] };
  const rest = playOut(task, outcome.state, advise(outcome.state, task.later, { goal: task.aim }).move);
  return { attack: rest.attack, lines: [...outcome.events.map(tellAttack), ...rest.lines] };
}

/** Any lock that does as well as the best one passes. */
export function judgeLock(task: LockTask, tokens: readonly number[]): LockJudgement {
  const { attack, later, aim } = task;
  const move: AttackMove = { type: 'lock', tokens };
  const locked = applyToAttack(attack, move);
  const played = playOut(task, attack, move);
  if (!locked.ok) return { solved: false, ...played };
  const oddsOf = (state: Attack): Odds => advise(state, later, { goal: aim }).odds;
  const [reached, best] = [oddsOf(locked.state), oddsOf(attack)];
  const solved = reached[aim] === best[aim];
  const result = `${later.length > 0 ? 'Over both attacks, with' : 'With'} the best defence, ${FIGURE_NAMES[aim]} is ${figureText(reached, aim)}.`;
  const comparison: Line<RuleId> = {
    text: `${result} ${solved ? 'No lock does better.' : `A better lock makes it ${figureText(best, aim)}.`}`,
    rule: 'accuracy',
  };
  return { solved, attack: played.attack, lines: [...played.lines, comparison] };
}
