import { ABILITIES, isAutomatic, ruleBentBy, type AbilityId } from './abilities.ts';
import { supporterOf } from './card-effects.ts';
import { OBSTRUCTED_DICE } from './constants.ts';
import type { DefenseToken, DefenseType, Supporter } from './defender.ts';
import type { AttackRefusal } from './events.ts';

/** One thing that a defender does: spend a token, or use an ability and say how it is paid for. */
export interface Play {
  ability?: AbilityId;
  /** An index into the tokens of whoever pays: the defender, or the supporter whose ability it is. */
  token?: number;
  shields?: number;
  /** The id of the squadron that takes passed damage. */
  to?: string;
}

/** A play that has been made, with the type of the token that it took. */
export interface Spent extends Play {
  paid?: DefenseType;
}

/** What a defender has to spend during one attack, and has spent. `locked` holds indexes into `defense`. */
export interface Spending {
  pool: number;
  abilities: readonly AbilityId[];
  defense: readonly DefenseToken[];
  support: readonly Supporter[];
  locked: readonly number[];
  spent: readonly Spent[];
}

const isSupport = (ability?: AbilityId): ability is AbilityId => Boolean(ability && ABILITIES[ability].helps);
/** A token has its usual effect unless it pays for an ability. */
const isUsual = (ability?: AbilityId): boolean => !ability || ABILITIES[ability].effect.kind === 'lend';
/** The limit of one token of a type is the defender's, so it does not bind a supporter that spends its own. */
const isDefenders = (ability?: AbilityId): boolean => isUsual(ability) || !isSupport(ability);

export function takesToken(ability?: AbilityId): boolean {
  return !ability || ABILITIES[ability].cost === 'token' || ABILITIES[ability].cost === 'discard';
}

/** The tokens from which this ability, or a plain spend, is paid. */
export function purseOf(spending: Spending, ability?: AbilityId): readonly DefenseToken[] {
  return isSupport(ability) ? (supporterOf(spending, ability)?.defense ?? []) : spending.defense;
}

export function tokenFor(spending: Spending, { ability, token = -1 }: Play): DefenseToken | undefined {
  return takesToken(ability) ? purseOf(spending, ability)[token] : undefined;
}

/** Whether a token of this type has been spent for its usual effect. */
export function hasSpent({ spent }: Pick<Spending, 'spent'>, type: DefenseType): boolean {
  return spent.some(({ ability, paid }) => paid === type && isUsual(ability));
}

function tokenFault(spending: Spending, play: Play): AttackRefusal | undefined {
  const token = tokenFor(spending, play);
  const repeats = ({ ability, paid }: Spent): boolean => paid === token?.type && isDefenders(ability);
  if (token && isDefenders(play.ability) && spending.spent.some(repeats))
    return { rule: 'defense-tokens', type: 'type-spent', token: token.type };
  if (!token || token.state === 'discarded') return { rule: 'defense-tokens', type: 'no-such-token' };
  if (!isSupport(play.ability) && spending.locked.includes(play.token ?? -1))
    return { rule: 'accuracy', type: 'token-locked', token: token.type };
  return undefined;
}

function abilityFault(spending: Spending, ability: AbilityId, { shields = 0, to }: Play): AttackRefusal | undefined {
  const { effect, cost } = ABILITIES[ability];
  const cited = { rule: ruleBentBy(ability), ability };
  if (!spending.abilities.includes(ability) || isAutomatic(ability)) return { ...cited, type: 'no-such-ability' };
  if (effect.kind !== 'lend' && spending.spent.some((each) => each.ability === ability))
    return { ...cited, type: 'ability-used' };
  if (effect.kind === 'reroll' && effect.onlyObstructed && spending.pool > OBSTRUCTED_DICE)
    return { ...cited, type: 'needs-obstruction' };
  const { shields: spare = 0, exhausted, receivers } = supporterOf(spending, ability) ?? {};
  if (cost === 'shields' && exhausted) return { ...cited, type: 'card-exhausted' };
  if (cost === 'shields' && effect.kind === 'reduce' && (shields < 1 || shields > Math.min(spare, effect.by)))
    return { ...cited, type: 'wrong-shields' };
  if (cost === 'pass' && (receivers ? !receivers.some(({ id }) => id === to) : to !== undefined))
    return { ...cited, type: 'no-such-receiver' };
  return undefined;
}

/** Why a play cannot be made now; undefined if it can. */
export function playFault(spending: Spending, play: Play): AttackRefusal | undefined {
  const fault = play.ability && abilityFault(spending, play.ability, play);
  return fault ?? (takesToken(play.ability) ? tokenFault(spending, play) : undefined);
}

function waysToPay(spending: Spending, ability?: AbilityId): Play[] {
  if (!ability) return spending.defense.map((_, token) => ({ token }));
  if (takesToken(ability)) return purseOf(spending, ability).map((_, token) => ({ ability, token }));
  const { shields = 0, receivers } = supporterOf(spending, ability) ?? {};
  if (ABILITIES[ability].cost === 'shields')
    return Array.from({ length: shields }, (_, fewer) => ({ ability, shields: fewer + 1 }));
  return receivers?.map(({ id }) => ({ ability, to: id })) ?? [{ ability }];
}

/** Every play that can be made now. */
export function playsOf(spending: Spending): Play[] {
  return [undefined, ...spending.abilities]
    .flatMap((ability) => waysToPay(spending, ability))
    .filter((play) => !playFault(spending, play));
}

/** How many dice a play may have rerolled. */
export function rerollsOf(spending: Spending, play: Play): number {
  const effect = play.ability && ABILITIES[play.ability].effect;
  if (effect?.kind === 'reroll') return effect.dice;
  return Number(isUsual(play.ability) && tokenFor(spending, play)?.type === 'evade');
}

export function discards(spending: Spending, play: Play): boolean {
  const token = tokenFor(spending, play);
  return token?.state === 'exhausted' || Boolean(token && play.ability && ABILITIES[play.ability].cost === 'discard');
}

/** Pays for a play that has no fault. */
export function pay<Before extends Spending>(spending: Before, play: Play): Before {
  const { ability, token: index = -1, shields = 0 } = play;
  const token = tokenFor(spending, play);
  const state = discards(spending, play) ? 'discarded' : 'exhausted';
  const defense = token && purseOf(spending, ability).with(index, { type: token.type, state });
  const spent = [...spending.spent, token ? { ...play, paid: token.type } : play];
  if (!isSupport(ability)) return { ...spending, spent, defense: defense ?? spending.defense };
  const support = spending.support.map((each) => {
    if (each.ability !== ability) return each;
    if (ABILITIES[ability].cost === 'shields')
      return { ...each, shields: (each.shields ?? 0) - shields, exhausted: true };
    return defense ? { ...each, defense } : each;
  });
  return { ...spending, spent, support };
}

/** Every set of tokens that this many accuracies could lock, smallest first. */
export function lockChoices(defense: readonly DefenseToken[], accuracies: number): number[][] {
  let choices: number[][] = [[]];
  defense.forEach(({ state }, index) => {
    if (state === 'discarded') return;
    choices = [...choices, ...choices.filter(({ length }) => length < accuracies).map((choice) => [...choice, index])];
  });
  return choices.sort((one, other) => one.length - other.length);
}
