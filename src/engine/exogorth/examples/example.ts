import type { Frame } from '../../common/frames.ts';
import { orThrow, within } from '../../common/result.ts';
import { parseWith } from '../../common/schema.ts';
import { ATTACK_STEPS } from './attack-steps.ts';
import { checkFacts } from './facts.ts';
import { buildTable } from './layout.ts';
import { marked, picturesOf } from './overlay.ts';
import { ACTION_ORDER, exampleSchema, type Actions, type Example, type Step } from './schema.ts';
import { showing, startStage, type Performers, type Stage } from './stage.ts';
import { TABLE_STEPS } from './table-steps.ts';
import type { Picture } from './picture.ts';
import { distance } from '../rules/geometry.ts';
import { tell } from '../words/narrate.ts';
import type { RuleId } from '../rules/constants.ts';
import type { Table } from '../rules/table.ts';
import { SQUADRON_RADIUS } from '../rules/tokens.ts';

const PERFORMERS: Performers<keyof Actions> = { ...TABLE_STEPS, ...ATTACK_STEPS };

/** Carries out a step's actions, as far as the first that is refused. */
export function perform(before: Stage, step: Step, example: Example): Stage {
  const remarkOnly = ACTION_ORDER.every((name) => step[name] === undefined) && !before.refusal;
  const fresh = { lines: [], overlay: remarkOnly ? before.overlay : {}, refusal: undefined, tried: undefined };
  function act<Name extends keyof Actions>(stage: Stage, name: Name): Stage {
    const action = (step as Partial<Actions>)[name];
    return action === undefined || stage.refusal
      ? stage
      : PERFORMERS[name](stage, action as Actions[Name], step, example);
  }
  const stage = ACTION_ORDER.reduce<Stage>(act, { ...before, ...fresh });
  const { displacement, overlay } = stage;
  return showing(stage, { marks: { ...marked(displacement?.waiting ?? [], 'displaced'), ...overlay.marks } });
}

export function runStep(before: Stage, step: Step, example: Example): Stage {
  const stage = perform(before, step, example);
  const { refusal, table } = stage;
  if (refusal?.rule !== step.refused) {
    const found = refusal ? `refuses it under ${refusal.rule}: ${tell(table, refusal).text}` : 'allows it';
    throw new Error(`stated as ${step.refused ? `refused under ${step.refused}` : 'allowed'}, but the engine ${found}`);
  }
  if (step.expect) checkFacts(stage, step.expect);
  return stage;
}

/** The starting stage, and the stage after each step. */
export function replay(data: unknown): { example: Example; stages: Stage[] } {
  const example = orThrow(parseWith(exampleSchema, data));
  let stage = startStage(buildTable(example.table, example.edition));
  const stages = [stage];
  for (const [index, step] of example.steps.entries()) {
    stage = within(`step ${index + 1} ("${step.title}")`, () => runStep(stage, step, example));
    stages.push(stage);
  }
  within('outcome', () => checkFacts(stage, example.outcome));
  return { example, stages };
}

/** Replays an example, throwing an error that names the step if the engine disagrees with its author. */
export function runExample(data: unknown): Frame<Picture, RuleId>[] {
  const { example, stages } = replay(data);
  const pictures = picturesOf(stages.map(({ table, tried, overlay }) => ({ table: tried ?? table, overlay })));
  let variant: string | undefined;
  return stages.map(({ lines }, index) => {
    const step = example.steps[index - 1];
    variant = step?.variant ?? variant;
    const cited = example.rules.find((rule) => lines.some((line) => line.rule === rule)) ?? lines[0]?.rule;
    return {
      title: step?.title ?? 'The table',
      remark: step?.remark ?? example.intro,
      rule: step?.rule ?? step?.refused ?? cited ?? (example.rules[0] as RuleId),
      lines,
      picture: pictures[index] as Picture,
      ...(variant && { variant }),
    };
  });
}

/** The squadron that a step marks, or else the one that its first line of sight ends on. */
function subjectOf({ table: { squadrons }, overlay: { marks = {}, lines = [] } }: Stage): string | undefined {
  const end = lines[0]?.to;
  const subject =
    squadrons.find(({ id }) => Object.hasOwn(marks, id)) ??
    squadrons.find((each) => end && distance(each, end) <= SQUADRON_RADIUS + 1e-6);
  return subject?.id;
}

/** The squadron that the step with this index is about, or else the next step that is about one. */
export function targetAt(stages: readonly Stage[], index: number): string | undefined {
  const subjects = stages.slice(index).map(subjectOf);
  return subjects.find((id) => stages[index]?.table.squadrons.some((each) => each.id === id));
}

/** The exact table at a frame, counted from 1 as the stepper does; a refused try is not on it. */
export function tableAtStep(data: unknown, step: number): { table: Table; target?: string } {
  const { stages } = replay(data);
  const stage = stages[step - 1];
  if (!stage) throw new Error(`this example has only steps 1 to ${stages.length}`);
  return { table: stage.table, target: targetAt(stages, step - 1) };
}
