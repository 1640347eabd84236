// One step of an example: what it may say, and what it does.
import * as v from 'valibot';
import { filledText } from '../../common/example.ts';
import type { Beat, Outcome } from '../rules/events.ts';
import { assertExpectation, expectationSchema } from './expectation.ts';
import { factAbout, TOPICS } from '../words/facts.ts';
import { frameOf, type ShipFrame } from './frames.ts';
import { foundersIn } from '../rules/moves.ts';
import { moveLabel, moveRule, narratePrompt } from '../words/narrate-move.ts';
import { narrateRefusal } from '../words/narrate-refusal.ts';
import { nameList, readFounder, readMove } from './notation.ts';
import { apply, nextStep, settle } from '../rules/play.ts';
import { FULL_CREW, RULE_IDS, type RuleId } from '../rules/constants.ts';
import { pictureOf, type Mark, type Picture } from './picture.ts';
import { PHASE_OF, STEPS, type FounderId, type Move, type State, type Step } from '../rules/state.ts';

const STEP_HEADS: Record<Step, [title: string, rule: RuleId]> = {
  advance: ['La Oruga moves on', 'advance'],
  births: ['Ageing and births', 'births'],
  deaths: ['The dead are discarded', 'deaths'],
  refill: [`Refill to ${FULL_CREW}`, 'refill'],
  'event-text': ['The card’s text', 'event-text'],
  'event-diagram': ['The diagram', 'event-diagram'],
  'free-sway': ['The Action phase begins', 'two-actions'],
  actions: ['The Action phase', 'two-actions'],
  suspicion: ['Suspicion', 'suspicion'],
  'round-end': ['The end of the round', 'win'],
};

export const captionEntries = {
  title: v.optional(filledText),
  remark: v.optional(filledText),
  rule: v.optional(v.picklist(RULE_IDS)),
};

export const stepSchema = v.pipe(
  v.strictObject({
    ...captionEntries,
    play: v.optional(v.union([filledText, v.pipe(v.array(filledText), v.minLength(1))])),
    run: v.optional(v.picklist(['step', 'phase', 'on', ...STEPS])),
    try: v.optional(filledText),
    refused: v.optional(filledText),
    show: v.optional(v.picklist(TOPICS)),
    of: nameList,
    expect: v.optional(expectationSchema),
  }),
  v.check(
    (step) => [step.play ?? step.run, step.try, step.show].filter(Boolean).length === 1,
    'a step needs one of: play or run (or both), try, show',
  ),
);
export type WrittenStep = v.InferOutput<typeof stepSchema>;

/** An example as far as one of its frames. */
export interface Progress {
  frame: ShipFrame;
  state: State;
  moves: readonly Move[];
}

function marked(picture: Picture, founders: readonly FounderId[], mark: Mark): Picture {
  return founders.length > 0
    ? { ...picture, marks: Object.fromEntries(founders.map((founder) => [founder, mark])) }
    : picture;
}

function runUntil(from: State, until: NonNullable<WrittenStep['run']>): Outcome {
  const beats: Beat[] = [];
  let state = from;
  for (let next = nextStep(state); next; next = nextStep(state)) {
    const ran = state.step;
    beats.push(...next.beats);
    state = next.state;
    if (until === 'step' || until === ran || (until === 'phase' && PHASE_OF[state.step] !== PHASE_OF[ran]))
      return { state, beats };
  }
  if (state !== from && (until === 'on' || until === 'phase' || state.ending)) return { state, beats };
  throw new Error(
    `cannot run "${until}": ${state.ending ? 'the game is over' : `the game waits for a move at "${state.step}"`}`,
  );
}

function headOfRun({ step, round }: State, until: WrittenStep['run'], beats: readonly Beat[]): [string, RuleId] {
  if (until === 'phase') return [`Round ${round}: ${PHASE_OF[step]} phase`, 'round-order'];
  if (until === 'on') return ['The game runs on', 'round-order'];
  const [title, rule] = STEP_HEADS[STEPS.find((each) => each === until) ?? step];
  return beats.at(-1)?.event.type === 'move-skipped' ? ['No Move phase', 'first-round'] : [title, rule];
}

function playAndRun(before: Progress, { play = [], run }: WrittenStep): Progress {
  let { state } = before;
  let head: [string, RuleId] | undefined;
  const moves = [...before.moves];
  const beats: Beat[] = [];
  for (const written of [play].flat()) {
    const move = readMove(state, written);
    const ready = settle(state);
    const applied = apply(ready.state, move, false);
    if (!applied.ok) throw new Error(`"${written}" is refused: ${narrateRefusal(ready.state, applied.refusal).text}`);
    head ??= [moveLabel(ready.state, move), moveRule(ready.state, move)];
    beats.push(...ready.beats, ...applied.beats);
    moves.push(move);
    state = applied.state;
  }
  const from = state;
  if (run) {
    const ran = runUntil(state, run);
    beats.push(...ran.beats);
    state = ran.state;
  }
  const frame = frameOf(...(head ?? headOfRun(from, run, beats)), beats, state);
  const prompt = state.pending && narratePrompt(state);
  return { state, moves, frame: prompt && beats.length === 0 ? { ...frame, lines: [prompt] } : frame };
}

function attempt(before: Progress, written: string, expected?: string): Progress {
  const { state } = before;
  const move = readMove(state, written);
  const applied = apply(state, move, false);
  if (applied.ok) throw new Error(`"${written}" is stated to be illegal, but the engine allows it`);
  const { code, rule } = applied.refusal;
  if (expected && expected !== code)
    throw new Error(`the refusal is stated as "${expected}", but the engine gives "${code}"`);
  const picture = marked(
    pictureOf(state),
    applied.refusal.founder === undefined ? foundersIn(move) : [applied.refusal.founder],
    'refused',
  );
  const lines = [narrateRefusal(state, applied.refusal)];
  return { ...before, frame: { title: `Not allowed: ${moveLabel(state, move)}`, remark: '', rule, lines, picture } };
}

function act(before: Progress, step: WrittenStep): Progress {
  if (step.try) return attempt(before, step.try, step.refused);
  if (!step.show) return playAndRun(before, step);
  const only = step.of?.map((name) => readFounder(before.state.deck, name));
  const { title, rule, lines, founders, focus } = factAbout(before.state, step.show, only);
  const picture = marked({ ...pictureOf(before.state), ...(focus && { focus }) }, only ?? founders, 'shown');
  return { ...before, frame: { title, remark: '', rule, lines, picture } };
}

/** Puts the author's words, where there are any, over the engine's. */
export function captioned(
  frame: ShipFrame,
  { title, remark, rule }: Pick<WrittenStep, keyof typeof captionEntries>,
): ShipFrame {
  return { ...frame, title: title ?? frame.title, remark: remark ?? frame.remark, rule: rule ?? frame.rule };
}

export function takeStep(before: Progress, step: WrittenStep): Progress {
  const done = act(before, step);
  if (step.expect) assertExpectation(done.state, step.expect);
  return { ...done, frame: captioned(done.frame, step) };
}
