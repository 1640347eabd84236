import type { AbilityId } from '../rules/abilities.ts';
import { advise } from '../rules/advice.ts';
import { spendingOf, type Attack } from '../rules/attack.ts';
import { tokenText } from '../rules/defender.ts';
import type { Face } from '../rules/dice.ts';
import { apply, laterDice, startPhase, type Move, type Phase } from '../rules/phase.ts';
import { idsOf } from '../rules/shapes.ts';
import { playFault, purseOf, takesToken } from '../rules/spending.ts';
import { byId, squadronsInPlay } from '../rules/table.ts';
import { DISTANCE_1 } from '../rules/tokens.ts';
import { judge } from '../rules/verdict.ts';
import { marked, verdictOverlay } from './overlay.ts';
import { attackerOf, settle, showing, type Performers, type Stage } from './stage.ts';

function phaseOf({ phase, table }: Stage): Phase {
  if (!phase) throw new Error('no attack has begun');
  return { ...phase, table };
}

function attackOf(stage: Stage): Attack {
  const { attack } = phaseOf(stage);
  if (!attack) throw new Error('no attack has begun');
  return attack;
}

function pictured(stage: Stage): Stage {
  const { table, chosen, attack } = phaseOf(stage);
  const attacker = chosen.at(-1);
  if (attacker === undefined) return stage;
  const squadrons = attack ? [byId(table.squadrons, attack.squadron)] : squadronsInPlay(table);
  const verdicts = squadrons
    .map((each) => judge(table, byId(table.pieces, attacker), each))
    .filter(({ inRange }) => inRange);
  const overlay = verdictOverlay(table, verdicts);
  return showing(
    { ...stage, overlay: { ...stage.overlay, marks: {} } },
    {
      ...overlay,
      bands: [{ around: byId(table.pieces, attacker), reach: DISTANCE_1 }],
      marks: {
        ...overlay.marks,
        ...marked(attack ? idsOf(squadrons) : [attacker], attack?.damage ? 'damaged' : 'focus'),
      },
      attack: attack && { ...attack, name: byId(table.squadrons, attack.squadron).name },
    },
  );
}

export function play(stage: Stage, move: Move): Stage {
  if (stage.refusal) return stage;
  return pictured(settle(stage, apply(phaseOf(stage), move)));
}

/** An example that says nothing of accuracies leaves them unspent. */
function pastLocks(stage: Stage): Stage {
  return attackOf(stage).step === 'lock' ? play(stage, { type: 'lock', tokens: [] }) : stage;
}

/** The index of the token meant by "brace" or "exhausted brace": one that can be spent, if any can. */
function tokenIndex(attack: Attack, text: string, taken: readonly number[] = [], ability?: AbilityId): number {
  const defense = purseOf(spendingOf(attack), ability);
  const rank = (index: number): number =>
    (playFault(spendingOf(attack), { ability, token: index }) ? 2 : 0) + Number(defense[index]?.state !== 'ready');
  const matches = defense.flatMap((token, index) =>
    [token.type, tokenText(token)].includes(text) && !taken.includes(index) ? index : [],
  );
  return matches.sort((one, other) => rank(one) - rank(other))[0] ?? -1;
}

/** A different die for each of these faces. */
function diceShowing({ dice }: Attack, faces: readonly Face[]): number[] {
  const next = (taken: number[], face: Face): number =>
    dice.findIndex((each, die) => each === face && !taken.includes(die));
  return faces.reduce<number[]>((taken, face) => [...taken, next(taken, face)], []);
}

type AttackAction = 'choose' | 'attack' | 'roll' | 'lock' | 'spend' | 'use' | 'reroll' | 'resolve';

export const ATTACK_STEPS: Performers<AttackAction> = {
  choose: (stage, exogorth, _step, { seed }) =>
    play({ ...stage, phase: stage.phase ?? startPhase(stage.table, seed) }, { type: 'choose', exogorth }),

  attack(stage, squadron, step, example) {
    if (stage.phase) return play(stage, { type: 'target', squadron });
    // An example about one attack need not dwell on choosing the only exogorth, nor on the phase ending.
    const { phase } = ATTACK_STEPS.choose(stage, attackerOf(stage.table, undefined).id, step, example);
    return play({ ...stage, phase }, { type: 'target', squadron });
  },

  roll: (stage, faces) => play(stage, faces === 'seeded' ? { type: 'roll' } : { type: 'roll', faces }),

  lock(stage, texts) {
    const attack = attackOf(stage);
    if (texts !== 'best') {
      return play(stage, {
        type: 'lock',
        tokens: texts.reduce<number[]>((taken, text) => [...taken, tokenIndex(attack, text, taken)], []),
      });
    }
    const { move } = advise(attack, laterDice(phaseOf(stage)));
    if (move?.type !== 'lock') throw new Error('there is nothing to lock');
    return play(stage, move);
  },

  spend: (stage, texts, { reroll }) =>
    [texts].flat().reduce((now, text) => {
      const attack = attackOf(now);
      return play(now, {
        type: 'spend',
        token: tokenIndex(attack, text),
        die: diceShowing(attack, reroll?.from ?? ['hit'])[0],
      });
    }, pastLocks(stage)),

  use(stage, { token: text = '', ...payment }, { reroll }) {
    const now = pastLocks(stage);
    const attack = attackOf(now);
    const token = takesToken(payment.ability) ? tokenIndex(attack, text, [], payment.ability) : undefined;
    const dice = diceShowing(attack, reroll?.from ?? reroll?.to.map(() => 'hit') ?? ['hit']);
    return play(now, { type: 'use', ...payment, token, dice });
  },

  reroll: (stage, { to }) => play(stage, { type: 'roll', faces: to }),

  resolve(stage, _action, _step, { steps }) {
    const next = play(pastLocks(stage), { type: 'resolve' });
    return steps.some(({ choose }) => choose)
      ? next
      : { ...next, lines: next.lines.filter(({ rule }) => rule !== 'choose-exogorth') };
  },
};
