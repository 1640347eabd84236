import { ABILITIES, ruleBentBy, type AbilityId } from './abilities.ts';
import { abilitiesOf, supporterOf } from './card-effects.ts';
import { totalDamage } from './damage.ts';
import type { Defender, DefenseToken, DefenseType } from './defender.ts';
import { countFaces, type Face } from './dice.ts';
import { refuse, type AttackEvent, type AttackRefusal, type Outcome } from './events.ts';
import * as spends from './spending.ts';
import type { Play, Spending, Spent } from './spending.ts';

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
  spent: readonly Spent[];
  /** The dice picked for the latest reroll. */
  rerolled: readonly number[];
  /** Scatter has cancelled every die. */
  scattered?: boolean;
  /** Set once the step is `done`. */
  damage?: number;
}

/** `roll` also gives the result of a reroll. `die` is the one that an evade picks, and `dice` those of an ability. */
export type AttackMove =
  | { type: 'roll'; faces: readonly Face[] }
  | { type: 'lock'; tokens: readonly number[] }
  | { type: 'spend'; token: number; die?: number }
  | ({ type: 'use'; ability: AbilityId; dice?: readonly number[] } & Play)
  | { type: 'resolve' };

type AttackOutcome = Outcome<Attack, AttackEvent, AttackRefusal>;

export function startAttack(squadron: Defender, pool: number): Attack {
  const { hull, defense, activated, name, card, support } = squadron;
  const defender = { hull, defense, activated, name, card, support };
  return { step: 'roll', pool, dice: [], defender, locked: [], spent: [], rerolled: [] };
}

export function spendingOf({ pool, defender, locked, spent }: Attack): Spending {
  const { defense, support = [] } = defender;
  return { pool, abilities: abilitiesOf(defender), defense, support, locked, spent };
}

/** How many dice the attack is waiting for. */
export function diceToRoll({ step, pool, rerolled }: Attack): number {
  return step === 'roll' ? pool : step === 'reroll' ? rerolled.length : 0;
}

/** The move that makes a play, and has these dice rerolled. */
export function moveFor({ ability, ...payment }: Play, dice: readonly number[] = []): AttackMove {
  if (ability) return { type: 'use', ability, ...payment, ...(dice.length > 0 && { dice }) };
  return { type: 'spend', token: payment.token ?? -1, ...(dice.length > 0 && { die: dice[0] }) };
}

/** The play and the dice of a `spend` or a `use`. */
export function playIn(move: Extract<AttackMove, { type: 'spend' | 'use' }>): { play: Play; dice: readonly number[] } {
  if (move.type === 'spend') return { play: { token: move.token }, dice: move.die === undefined ? [] : [move.die] };
  const { ability, token, shields, to, dice = [] } = move;
  return { play: { ability, token, shields, to }, dice };
}

/** Every pick of 1 to `most` dice that differs in its faces. */
function picksOf(faces: readonly Face[], most: number): number[][] {
  let picks: number[][] = [[]];
  for (const die of faces.keys())
    picks = [...picks, ...picks.filter(({ length }) => length < most).map((pick) => [...pick, die])];
  const shown = picks.map((pick) => String(pick.map((die) => faces[die]).sort()));
  return picks.filter((pick, index) => pick.length > 0 && shown.indexOf(shown[index] ?? '') === index);
}

/** The attacker's and defender's choices. Rolls are chance, so they are not listed. */
export function attackChoices(attack: Attack): AttackMove[] {
  const { step, dice, defender } = attack;
  const accuracies = countFaces(dice, 'accuracy');
  if (step === 'lock')
    return spends.lockChoices(defender.defense, accuracies).map((tokens) => ({ type: 'lock', tokens }));
  if (step !== 'spend') return [];
  const spending = spendingOf(attack);
  const moves = spends.playsOf(spending).flatMap((play) => {
    const most = spends.rerollsOf(spending, play);
    return most > 0 ? picksOf(dice, most).map((pick) => moveFor(play, pick)) : [moveFor(play)];
  });
  return [...moves.filter((move) => applyToAttack(attack, move).ok), { type: 'resolve' }];
}

function reroll(attack: Attack, to: readonly Face[]): AttackOutcome {
  const { dice, rerolled, spent } = attack;
  const from = rerolled.map((die) => dice[die] as Face);
  const { ability } = spent.at(-1) ?? {};
  const event: AttackEvent =
    ability && ABILITIES[ability].effect.kind === 'reroll'
      ? { rule: 'attack-steps', type: 'rerolled', from, to, ability }
      : { rule: 'evade', type: 'rerolled', from, to };
  const now = dice.map((face, die) => to[rerolled.indexOf(die)] ?? face);
  return { ok: true, state: { ...attack, step: 'spend', dice: now }, events: [event] };
}

function roll(attack: Attack, faces: readonly Face[]): AttackOutcome {
  const count = diceToRoll(attack);
  if (faces.length !== count) return refuse({ rule: 'attack-steps', type: 'wrong-dice', count });
  if (attack.step === 'reroll') return reroll(attack, faces);
  const canLock = spends.lockChoices(attack.defender.defense, countFaces(faces, 'accuracy')).length > 1;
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
  const fault = locked.map((token) => spends.playFault(spendingOf(attack), { token })).find(Boolean);
  if (fault) return refuse(fault);
  const tokens = locked.map((index) => (attack.defender.defense[index] as DefenseToken).type);
  return {
    ok: true,
    state: { ...attack, step: 'spend', locked },
    events: [{ rule: 'accuracy', type: 'locked', tokens }],
  };
}

function playEvent(before: Spending, play: Play): AttackEvent {
  const { ability, shields, to } = play;
  const [token, discarded] = [spends.tokenFor(before, play)?.type, spends.discards(before, play)];
  if (!ability) return { rule: 'defense-tokens', type: 'spent', token: token as DefenseType, discarded };
  const receiver = supporterOf(before, ability)?.receivers?.find(({ id }) => id === to)?.name;
  return { rule: ruleBentBy(ability), type: 'used', ability, token, discarded, shields, receiver };
}

function makePlay(attack: Attack, { play, dice }: ReturnType<typeof playIn>): AttackOutcome {
  const before = spendingOf(attack);
  const fault = spends.playFault(before, play);
  if (fault) return refuse(fault);
  const after = spends.pay(before, play);
  const defender = { ...attack.defender, defense: after.defense, support: attack.defender.support && after.support };
  const next = { ...attack, defender, spent: after.spent, scattered: spends.hasSpent(after, 'scatter') };
  const events = [playEvent(before, play)];
  if (next.scattered && !attack.scattered) events.push({ rule: 'scatter', type: 'scattered' });
  const most = spends.rerollsOf(before, play);
  if (most === 0) return { ok: true, state: next, events };
  const rerolled = [...new Set(dice)];
  const picked = rerolled.length > 0 && rerolled.length <= most && rerolled.every((die) => attack.dice[die]);
  if (!picked || attack.scattered)
    return refuse({ rule: play.ability ? 'attack-steps' : 'evade', type: 'no-such-die' });
  return { ok: true, state: { ...next, step: 'reroll', rerolled }, events };
}

function resolve(attack: Attack): AttackOutcome {
  const dice = attack.scattered ? [] : attack.dice;
  const { damage, cuts } = totalDamage(countFaces(dice, 'hit'), spendingOf(attack));
  const hull = Math.max(0, attack.defender.hull - damage);
  const was = attack.defender.activated ?? false;
  const activated = was || damage > 0;
  const events = cuts.map(({ ability, from, to }): AttackEvent => {
    return ability
      ? { rule: 'squadron-damage', type: 'reduced', ability, from, to }
      : { rule: 'brace', type: 'braced', from, to };
  });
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
  if ((move.type === 'spend' || move.type === 'use') && step === 'spend') return makePlay(attack, playIn(move));
  if (move.type === 'resolve' && step === 'spend') return resolve(attack);
  if (move.type === 'lock' && step === 'spend' && rerolled.some((die) => dice[die] === 'accuracy'))
    return refuse({ rule: spends.hasSpent(attack, 'evade') ? 'evade' : 'attack-steps', type: 'late-accuracy' });
  return refuse({ rule: 'attack-steps', type: 'out-of-order', waitingFor: step });
}
