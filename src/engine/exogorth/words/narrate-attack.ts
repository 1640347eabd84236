import type { Line } from '../../common/frames.ts';
import { counted, listed } from '../../common/words.ts';
import { ABILITIES } from '../rules/abilities.ts';
import { abilitySentence } from './ability-lines.ts';
import { countFaces, FACES, type Face } from '../rules/dice.ts';
import type { AttackEvent, AttackRefusal, GameEvent, Refusal } from '../rules/events.ts';
import type { RuleId } from '../rules/constants.ts';

const WAITING_FOR = {
  choose: 'A player must first choose an exogorth.',
  target: 'The exogorth must first attack its next squadron.',
  roll: 'The dice must be rolled first.',
  lock: 'The attacker spends accuracies first.',
  spend: 'It is now the defender’s turn to spend tokens.',
  reroll: 'The reroll must be made first.',
  done: 'The attack is over.',
};

const A_FACE = { hit: 'a hit', critical: 'a critical', accuracy: 'an accuracy' };

function facesText(faces: readonly Face[]): string {
  const shown = FACES.filter((face) => faces.includes(face));
  return listed(
    shown.map((face) => counted(countFaces(faces, face), face, face === 'accuracy' ? 'accuracies' : undefined)),
  );
}

/** "a hit", or "2 hits and 1 critical". */
export function diceText(faces: readonly Face[]): string {
  const [only] = faces;
  return only && faces.length === 1 ? A_FACE[only] : facesText(faces);
}

function rerollText({ from, to, ability }: Extract<AttackEvent, { type: 'rerolled' }>): string {
  const change = `${diceText(from)} into ${diceText(to)}`;
  const text = ability ? `The reroll turns ${change}` : `Evade rerolls ${change}`;
  if (!to.includes('accuracy')) return `${text}.`;
  return to.length === 1 ? `${text}, too late to be spent.` : `${text}. A new accuracy is too late to be spent.`;
}

export function damageText(
  { damage, hull, criticals }: Extract<AttackEvent, { type: 'damaged' }>,
  name = 'The squadron',
): string {
  const result = hull === 0 ? 'is destroyed' : `${damage > 0 ? 'has' : 'still has'} ${hull} hull`;
  return `${criticals > 0 ? 'Criticals do nothing. ' : ''}${name} suffers ${damage || 'no'} damage and ${result}.`;
}

function sentence(event: AttackEvent | AttackRefusal): string {
  switch (event.type) {
    case 'rolled':
      return `The dice show ${facesText(event.faces)}.`;
    case 'locked':
      return event.tokens.length === 0
        ? 'The attacker locks no token.'
        : `The attacker locks ${listed(event.tokens)} for this attack.`;
    case 'spent':
      return `The defender spends ${event.discarded ? `an exhausted ${event.token}, which is discarded` : `${event.token}, which is now exhausted`}.`;
    case 'rerolled':
      return rerollText(event);
    case 'scattered':
      return 'Scatter cancels every die.';
    case 'braced':
      return `Brace halves ${event.from} damage${event.from % 2 === 1 ? ', rounding up,' : ''} to ${event.to}.`;
    case 'damaged':
      return damageText(event);
    case 'slider':
      if (event.was) return 'It was already activated, and stays so.';
      return event.now ? 'Its slider flips to activated.' : 'With no damage, its slider does not move.';
    case 'out-of-order':
      return WAITING_FOR[event.waitingFor];
    case 'wrong-dice':
      return `This roll is of ${counted(event.count, 'die', 'dice')}.`;
    case 'too-many-locks':
      return `Each accuracy locks one token, and the roll has only ${event.accuracies}.`;
    case 'token-locked':
      return `That ${event.token} is locked for this attack.`;
    case 'type-spent':
      return `Only one ${event.token} can be spent in an attack.`;
    case 'no-such-token':
      return 'The squadron does not have that token.';
    case 'late-accuracy':
      return 'An accuracy from the defender’s reroll comes too late to be spent.';
    case 'no-such-die':
      return event.rule === 'evade' ? 'Evade needs a die to reroll.' : 'Those dice cannot be rerolled.';
    default:
      return abilitySentence(event);
  }
}

/** An event's rule, and the ruling behind it if an ability caused it. */
export function citationOf(event: GameEvent | Refusal): Omit<Line<RuleId>, 'text'> {
  const { rule } = event;
  return 'ability' in event && event.ability ? { rule, ruling: ABILITIES[event.ability].ruling } : { rule };
}

/** The part of `tell` that needs no table. */
export function tellAttack(event: AttackEvent | AttackRefusal): Line<RuleId> {
  return { text: sentence(event), ...citationOf(event) };
}
