import type { Defender, DefenseToken } from './defender.ts';
import { countFaces, FACES, type Face } from './dice.ts';
import { refuse, type AttackEvent, type AttackRefusal, type Outcome } from './events.ts';
import { damageFrom, hasSpent, lockChoices, spend, spendFault, type Spending } from './spending.ts';

/** One attack on one squadron. Tokens and dice are named by their index. */
export interface Attack {
  /** What it waits for. */
  step: 'roll' | 'lock' | 'spend' | 'reroll' | 'done';
  pool: number;
  /** Empty until rolled. */
  dice: readonly Face[];
  /** As it stands now: spent tokens are already turned, and the damage is taken once the step is `done`. */
  defender: Defender;
  locked: readonly number[];
  spent: readonly number[];
  /** The die that an evade token picked. */
  rerolled?: number;
  /** Set once the step is `done`. */
  damage?: number;
}

/** `roll` also gives the result of an evade's reroll. `die` is the one that an evade picks. */
export type AttackMove =
  | { type: 'roll'; faces: readonly Face[] }
  | { type: 'lock'; tokens: readonly number[] }
  | { type: 'spend'; token: number; die?: number }
  | { type: 'resolve' };

type AttackOutcome = Outcome<Attack, AttackEvent, AttackRefusal>;

export function startAttack(defender: Defender, pool: number): Attack {
  const { hull, defense, activated } = defender;
  return { step: 'roll', pool, dice: [], defender: { hull, defense, activated }, locked: [], spent: [] };
}

export function spendingOf({ defender, locked, spent }: Attack): Spending {
  return { defense: defender.defense, locked, spent };
}

/** How many dice the attack is waiting for. */
export function diceToRoll({ step, pool }: Attack): number {
  return step === 'roll' ? pool : step === 'reroll' ? 1 : 0;
}

/** The attacker's and defender's choices. Rolls are chance, so they are not listed. */
export function attackChoices(attack: Attack): AttackMove[] {
  const { step, dice, defender } = attack;
  if (step === 'lock')
    return lockChoices(defender.defense, countFaces(dice, 'accuracy')).map((tokens) => ({ type: 'lock', tokens }));
  if (step !== 'spend') return [];
  const distinctDice = FACES.map((face) => dice.indexOf(face)).filter((die) => die >= 0);
  const spends = defender.defense.flatMap(({ type }, token): AttackMove[] =>
    type === 'evade' ? distinctDice.map((die) => ({ type: 'spend', token, die })) : [{ type: 'spend', token }],
  );
  return [...spends.filter((move) => applyToAttack(attack, move).ok), { type: 'resolve' }];
}

function roll(attack: Attack, faces: readonly Face[]): AttackOutcome {
  const count = diceToRoll(attack);
  if (faces.length !== count) return refuse({ rule: 'attack-steps', type: 'wrong-dice', count });
  if (attack.rerolled !== undefined) {
    const [from, to] = [attack.dice[attack.rerolled], faces[0]] as [Face, Face];
    const state: Attack = { ...attack, step: 'spend', dice: attack.dice.with(attack.rerolled, to) };
    return { ok: true, state, events: [{ rule: 'evade', type: 'rerolled', from, to }] };
  }
  const canLock = lockChoices(attack.defender.defense, countFaces(faces, 'accuracy')).length > 1;
  return {
    ok: true,
    state: { ...attack, step: canLock ? 'lock' : 'spend', dice: faces },
    events: [{ rule: 'blue-dice', type: 'rolled', faces }],
  };
}

function lock(attack: Attack, indexes: readonly number[]): AttackOutcome {
  const locked = [...new Set(indexes)];
  const accuracies = countFaces(attack.dice, 'accuracy');
  if (locked.length > accuracies) return refuse({ rule: 'accuracy', type: 'too-many-locks', accuracies });
  const fault = locked.map((index) => spendFault(spendingOf(attack), index)).find(Boolean);
  if (fault) return refuse(fault);
  const tokens = locked.map((index) => (attack.defender.defense[index] as DefenseToken).type);
  return {
    ok: true,
    state: { ...attack, step: 'spend', locked },
    events: [{ rule: 'accuracy', type: 'locked', tokens }],
  };
}

function spendToken(attack: Attack, index: number, die = -1): AttackOutcome {
  const before = spendingOf(attack);
  const fault = spendFault(before, index);
  if (fault) return refuse(fault);
  const { defense, spent } = spend(before, index);
  const { type, state } = defense[index] as DefenseToken;
  const next = { ...attack, defender: { ...attack.defender, defense }, spent };
  const events: AttackEvent[] = [
    { rule: 'defense-tokens', type: 'spent', token: type, discarded: state === 'discarded' },
  ];
  if (type === 'scatter') events.push({ rule: 'scatter', type: 'scattered' });
  if (type !== 'evade') return { ok: true, state: next, events };
  if (!attack.dice[die] || hasSpent(before, 'scatter')) return refuse({ rule: 'evade', type: 'no-such-die' });
  return { ok: true, state: { ...next, step: 'reroll', rerolled: die }, events };
}

function resolve(attack: Attack): AttackOutcome {
  const spending = spendingOf(attack);
  const dice = hasSpent(spending, 'scatter') ? [] : attack.dice;
  const hits = countFaces(dice, 'hit');
  const damage = damageFrom(hits, spending);
  const hull = Math.max(0, attack.defender.hull - damage);
  const was = attack.defender.activated ?? false;
  const activated = was || damage > 0;
  const events: AttackEvent[] = [];
  if (hasSpent(spending, 'brace')) events.push({ rule: 'brace', type: 'braced', from: hits, to: damage });
  events.push({ rule: 'squadron-damage', type: 'damaged', damage, hull, criticals: countFaces(dice, 'critical') });
  if (hull > 0) events.push({ rule: 'activation-slider', type: 'slider', was, now: activated });
  return {
    ok: true,
    state: { ...attack, step: 'done', damage, defender: { ...attack.defender, hull, activated } },
    events,
  };
}

export function applyToAttack(attack: Attack, move: AttackMove): AttackOutcome {
  const { step, rerolled, dice } = attack;
  if (move.type === 'roll' && diceToRoll(attack) > 0) return roll(attack, move.faces);
  if (move.type === 'lock' && step === 'lock') return lock(attack, move.tokens);
  if (move.type === 'spend' && step === 'spend') return spendToken(attack, move.token, move.die);
  if (move.type === 'resolve' && step === 'spend') return resolve(attack);
  if (move.type === 'lock' && step === 'spend' && dice[rerolled ?? -1] === 'accuracy')
    return refuse({ rule: 'evade', type: 'late-accuracy' });
  return refuse({ rule: 'attack-steps', type: 'out-of-order', waitingFor: step });
}
