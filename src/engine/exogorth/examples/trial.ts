// Try it: an example taken up at one step, and carried on with steps of the reader's own.
import { FACES, type Face } from '../rules/dice.ts';
import type { Move } from '../rules/phase.ts';
import { squadronsInPlay } from '../rules/table.ts';
import { play } from './attack-steps.ts';
import { perform, replay, targetAt } from './example.ts';
import { ACTION_ORDER, type Actions, type Example, type Step } from './schema.ts';
import type { Stage } from './stage.ts';

export interface Trial {
  script: { example: Example; stages: readonly Stage[]; index: number };
  stage: Stage;
  /** The squadron whose verdict is shown. */
  target?: string;
  /** What was last placed or moved, and the stage that it was taken from. */
  held?: { id: string; from: Stage };
  /** The latest attack, before its dice were rolled. */
  declared?: Stage;
}

/** The stage part of the way through a step: after the actions that come before `next`. */
function partWay({ example, stages }: Trial['script'], index: number, next: keyof Actions): Stage {
  const undone = Object.fromEntries(ACTION_ORDER.slice(ACTION_ORDER.indexOf(next)).map((name) => [name, undefined]));
  return perform(stages[index - 1] as Stage, { ...example.steps[index - 1], ...undone } as Step, example);
}

export function startTrial(data: unknown, index: number): Trial {
  const { example, stages } = replay(data);
  const script = { example, stages, index };
  const [stage, step] = [stages[index] as Stage, example.steps[index - 1]];
  const { place, displace, move } = step ?? {};
  const isFighting = stage.phase && (stage.overlay.attack ?? (stage.phase.step !== 'done' && !place && !move));
  const isPlacing = place ?? displace ?? move ?? stage.displacement?.waiting.length;
  const lastAttack = example.steps.slice(0, index).findLastIndex(({ attack }) => attack) + 1;
  const isAboutSight = example.steps.some(({ sight, choose, attack }) => sight ?? choose ?? attack);
  const handled = move ?? (displace ? undefined : place);
  return {
    script,
    stage: {
      ...stage,
      // A verdict is told afresh, wherever the pieces are.
      lines: step?.sight && !isFighting ? partWay(script, index, 'sight').lines : stage.lines,
      phase: isFighting ? stage.phase : undefined,
      displacement: isPlacing ? stage.displacement : undefined,
    },
    target: isAboutSight ? (targetAt(stages, index) ?? squadronsInPlay(stage.table)[0]?.id) : undefined,
    held: handled && { id: handled.id, from: partWay(script, index, move ? 'move' : 'place') },
    declared: isFighting && stage.phase?.attack ? partWay(script, lastAttack, 'roll') : undefined,
  };
}

/** The reader's own step, from a stage. */
export function acted({ script }: Trial, from: Stage, actions: Partial<Actions>): Stage {
  return perform(from, { title: '', remark: '', ...actions }, script.example);
}

/** A move of the Squadron Phase. */
export function withMove(trial: Trial, move: Move): Trial {
  const stage = play({ ...trial.stage, lines: [], refusal: undefined }, move);
  const declared = move.type === 'target' ? stage : move.type === 'choose' ? undefined : trial.declared;
  return { ...trial, stage, declared, target: stage.phase?.attack?.squadron ?? trial.target };
}

/** Begins an exogorth's attack on the target. */
export function withAttack(trial: Trial, exogorth: string, squadron: string): Trial {
  const stage = acted(trial, { ...trial.stage, phase: undefined, displacement: undefined }, { choose: exogorth });
  return withMove({ ...trial, stage, held: undefined }, { type: 'target', squadron });
}

/** The latest attack again, from its roll, with nothing yet locked or spent. A die that is named turns to its next face. */
export function withDice(trial: Trial, turned?: number): Trial {
  const { declared, stage } = trial;
  const rolled = stage.events.findLast((event) => event.type === 'rolled');
  if (!declared || !rolled) return trial;
  const next = (face: Face): Face => FACES[(FACES.indexOf(face) + 1) % FACES.length] as Face;
  const faces = turned === undefined ? rolled.faces : stage.phase?.attack?.dice;
  const roll = (faces ?? []).map((face, die) => (die === turned ? next(face) : face));
  return withMove({ ...trial, stage: declared }, { type: 'roll', faces: roll });
}

/** Locks or spends a token, whichever is due, even if the rules will refuse. A finished attack is played again. */
export function withToken(trial: Trial, token: number): Trial {
  const now = trial.stage.phase?.attack?.step === 'done' ? withDice(trial) : trial;
  const { step, dice = [] } = now.stage.phase?.attack ?? {};
  if (step === 'lock') return withMove(now, { type: 'lock', tokens: [token] });
  return withMove(now, { type: 'spend', token, die: Math.max(0, dice.indexOf('hit')) });
}
