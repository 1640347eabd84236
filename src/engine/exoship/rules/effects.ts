// Carrying out card text, one effect at a time.
import { GENERATIONS, itemAt, type Effect } from './deck.ts';
import type { Log } from './events.ts';
import { cycle, discard, flip, move, promote, replace, swap, sway } from './operations.ts';
import { deployRing } from './ring.ts';
import type { RuleId } from './constants.ts';
import {
  abilityOf,
  effectsOf,
  type Choice,
  type Draft,
  type FounderId,
  type HandMove,
  type Pending,
  type State,
} from './state.ts';
import { choicesFor, targetsOf } from './targets.ts';

export function textRule(source: FounderId | null): RuleId {
  return source === null ? 'event-text' : 'action-ability';
}

/** An ability can be used only if its first sentence can be carried out. */
export function canBegin(state: State, founder: FounderId): boolean {
  const first = effectsOf(state, founder)[0];
  if (!first) return false;
  if (first.do === 'cycle') return state.stack.length > 0;
  return first.do === 'text' || targetsOf(state, first, founder).length > 0;
}

/** Always-on free text, which its Rift founder may apply at any time. */
export function hasStandingText(state: State, founder: FounderId): boolean {
  const { alwaysOn, effects } = abilityOf(state, founder);
  return alwaysOn && effects.some((effect) => effect.do === 'text');
}

function affect(
  draft: Draft,
  log: Log,
  effect: Effect,
  source: FounderId | null,
  founder: FounderId,
  to?: number,
): void {
  switch (effect.do) {
    case 'sway':
      return sway(draft, log, founder);
    case 'discard':
      return discard(draft, log, founder);
    case 'replace':
      return replace(draft, log, founder);
    case 'flip':
      return flip(draft, log, founder);
    case 'promote':
      return promote(draft, log, founder);
    case 'swap':
      return swap(draft, log, source ?? founder, founder);
    case 'move': {
      const named = GENERATIONS.findIndex((generation) => generation === effect.to);
      return move(draft, log, founder, to ?? (named < 0 ? 'own' : named));
    }
  }
}

/** Carries out an effect, unless it needs the player: then it answers false. */
function runEffect(draft: Draft, log: Log, effect: Effect, { source, index }: Pending): boolean {
  if (effect.do === 'text') return false;
  if (effect.do === 'shield') return true;
  if (effect.do === 'cycle') {
    cycle(draft, log, textRule(source));
    return true;
  }
  const choices = choicesFor(draft, effect, source);
  if (choices.length === 0) log?.({ type: 'no-target', rule: textRule(source), source, index });
  else if (effect.may || (choices.length > 1 && !effect.all)) return false;
  for (const { founder, to } of choices) affect(draft, log, effect, source, founder, to);
  return true;
}

function finishEffect(draft: Draft, log: Log, { source, index, beneath }: Pending): void {
  draft.pending = { source, index: index + 1, beneath };
  deployRing(draft, log);
}

/** Works through the pending text until it is done or needs the player. */
function resolve(draft: Draft, log: Log): void {
  while (draft.pending) {
    const { pending } = draft;
    const effects = effectsOf(draft, pending.source);
    if (pending.index === effects.length) {
      draft.pending = pending.beneath;
      if (pending.source === null) draft.step = 'event-diagram';
    } else if (runEffect(draft, log, itemAt(effects, pending.index), pending)) finishEffect(draft, log, pending);
    else return;
  }
}

export function beginText(draft: Draft, log: Log, source: FounderId | null): void {
  draft.pending = { source, index: 0, beneath: draft.pending };
  resolve(draft, log);
}

/** Settles the waiting effect with the player's choice, or with none, and goes on with the text. */
export function answer(draft: Draft, log: Log, pending: Pending, choice?: Choice): void {
  const effect = itemAt(effectsOf(draft, pending.source), pending.index);
  if (choice) affect(draft, log, effect, pending.source, choice.founder, choice.to);
  else if (effect.may) log?.({ type: 'declined', rule: textRule(pending.source) });
  finishEffect(draft, log, pending);
  resolve(draft, log);
}

export function doByHand(draft: Draft, log: Log, hand: HandMove): void {
  if (hand.do === 'swap') swap(draft, log, hand.founder, hand.target);
  else affect(draft, log, { do: hand.do }, null, hand.founder, hand.do === 'move' ? hand.to : undefined);
  deployRing(draft, log);
}
