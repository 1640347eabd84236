import { capitalised, counted } from '../../common/words.ts';
import { effectText } from './card-text.ts';
import { textRule } from '../rules/effects.ts';
import { promptOf } from '../rules/moves.ts';
import type { ShipLine } from './narrate.ts';
import type { RuleId } from '../rules/constants.ts';
import { nameOf, pendingEffect, PHASE_OF, stopAt, type Move, type State } from '../rules/state.ts';
import { abilityUse, generationName } from './wording.ts';

export function choiceVerb(state: State): string {
  const verb = pendingEffect(state)?.do ?? 'choose';
  return verb === 'swap' ? 'Swap with' : verb === 'promote' ? 'Raise' : capitalised(verb);
}

/** A few words for a move that is about to be made: a button, a step's title or a hint. */
export function moveLabel(state: State, move: Move): string {
  const name = 'founder' in move ? nameOf(state, move.founder) : '';
  const target = 'target' in move ? nameOf(state, move.target) : '';
  const to = 'to' in move && move.to !== undefined ? ` to ${generationName(move.to)}` : '';
  switch (move.type) {
    case 'free-sway':
      return `Sway ${name} for free`;
    case 'sway':
      return `${name} sways ${target}`;
    case 'ability':
      return abilityUse(state, move.founder);
    case 'replace':
      return `Replace ${name}`;
    case 'change-course':
      return 'Change course';
    case 'end':
      return 'End the Action phase';
    case 'choose':
      return `${choiceVerb(state)} ${name}${to}`;
    case 'by-hand':
      return `${capitalised(move.do)} ${name}${to}${target && ` with ${target}`}`;
    case 'continue':
      return pendingEffect(state)?.may ? 'Decline' : state.pending ? 'Done' : 'Continue';
  }
}

export function moveRule(state: State, { type }: Move): RuleId {
  if (type === 'free-sway') return type;
  if (type === 'end') return 'two-actions';
  if (type !== 'choose' && type !== 'by-hand' && type !== 'continue') return `action-${type}`;
  return state.pending ? textRule(state.pending.source) : 'round-order';
}

/** What the player is asked to do now; undefined if nothing. */
export function narratePrompt(state: State): ShipLine | undefined {
  const effect = pendingEffect(state);
  if (effect && state.pending) {
    const { source } = state.pending;
    const card = source === null ? stopAt(state, state.ship).name : nameOf(state, source);
    const ask = effect.do === 'text' ? 'Carry it out by hand.' : 'You choose.';
    return { text: `${card}: “${effectText(effect)}” ${ask}`, rule: textRule(source) };
  }
  switch (promptOf(state)) {
    case 'free-sway':
      return { text: 'Nobody is Rift. Sway the lowest-rank founder of any generation, for free.', rule: 'free-sway' };
    case 'actions':
      return { text: `You have ${counted(state.actionsLeft, 'action')} left.`, rule: 'two-actions' };
    case 'pause':
      return { text: `${PHASE_OF[state.step]} phase. Apply an always-on ability now, or continue.`, rule: 'abilities' };
    default:
      return undefined;
  }
}
