import * as v from 'valibot';
import { filledText, headerEntries } from '../../common/example.ts';
import { orThrow, within } from '../../common/result.ts';
import { parseWith } from '../../common/schema.ts';
import { itemAt, withReadings, type Readings } from '../rules/deck.ts';
import { captioned, captionEntries, stepSchema, takeStep, type Progress, type WrittenStep } from './step.ts';
import { assertExpectation, expectationSchema } from './expectation.ts';
import { startFrame, type ShipFrame } from './frames.ts';
import { positionEntries, readingsSchema, readPosition, setupFrom } from './notation.ts';
import { replay, type GameRecord } from '../formats/record.ts';
import { nextStep } from '../rules/play.ts';
import type { State } from '../rules/state.ts';
import { TEACHING_DECK } from './teaching-deck.ts';

const steps = v.array(stepSchema);
const variantSchema = v.strictObject({
  name: filledText,
  readings: v.optional(readingsSchema, {}),
  steps: v.pipe(steps, v.minLength(1)),
  outcome: expectationSchema,
});

export const exampleSchema = v.pipe(
  v.strictObject({
    ...headerEntries,
    start: v.strictObject({ ...positionEntries, ...captionEntries }),
    steps: v.optional(steps, []),
    outcome: v.optional(expectationSchema),
    variants: v.optional(v.array(variantSchema), []),
  }),
  v.check(({ outcome, variants }) => outcome !== undefined || variants.length > 0, 'outcome: this field is missing'),
);
type Example = v.InferOutput<typeof exampleSchema>;

function follow(from: Progress, written: readonly WrittenStep[]): Progress[] {
  let last = from;
  return written.map((step, index) => (last = within(`step ${index + 1}`, () => takeStep(last, step))));
}

function sharedPart({ start, steps }: Example, readings: Partial<Readings>): Progress[] {
  const state = within('start', () => readPosition(withReadings(TEACHING_DECK, readings), start));
  const first = { state, moves: [], frame: captioned(startFrame(state), start) };
  return [first, ...follow(first, steps)];
}

function variantPart(example: Example, shared: readonly Progress[], index: number): Progress[] {
  const { name, readings, steps, outcome } = itemAt(example.variants, index);
  const lead = sharedPart(example, readings);
  const framesOf = (part: readonly Progress[]): string => JSON.stringify(part.map(({ frame }) => frame));
  if (framesOf(lead) !== framesOf(shared))
    throw new Error('its readings change the shared steps; move those steps into the variants');
  const fork = itemAt(lead, lead.length - 1);
  const own = follow(fork, steps);
  within('outcome', () => assertExpectation(itemAt(own, own.length - 1).state, outcome));
  const rewind = { ...fork, frame: { ...startFrame(fork.state), title: 'Back to the same position' } };
  return [...(index > 0 ? [rewind] : []), ...own].map((each) => ({ ...each, frame: { ...each.frame, variant: name } }));
}

function progressOf(data: unknown): { example: Example; progress: Progress[] } {
  const example = orThrow(
    parseWith(exampleSchema, data, (path) => path.map((key) => (typeof key === 'number' ? key + 1 : key)).join(' ')),
  );
  const shared = sharedPart(example, {});
  const { outcome, variants } = example;
  if (outcome) within('outcome', () => assertExpectation(itemAt(shared, shared.length - 1).state, outcome));
  const branches = variants.flatMap(({ name }, index) =>
    within(`variant "${name}"`, () => variantPart(example, shared, index)),
  );
  return { example, progress: [...shared, ...branches] };
}

/** Replays an example's YAML data. Throws if it is malformed, or if its stated outcome is not the engine's. */
export function runExample(data: unknown): ShipFrame[] {
  return progressOf(data).progress.map(({ frame }) => frame);
}

/** The game as far as a frame (from 0), to play on from; undefined if there is no such frame. */
export function recordAt(data: unknown, frame: number): GameRecord | undefined {
  const { example, progress } = progressOf(data);
  const reached = progress[frame];
  return (
    reached && { deck: reached.state.deck, start: setupFrom(reached.state.deck, example.start), moves: reached.moves }
  );
}

/** The positions to try a frame (from 0) from: the start, the one before each of the script's moves, and its own. */
export function positionsAt(data: unknown, frame: number): State[] {
  const { example, progress } = progressOf(data);
  const { state, moves } = itemAt(progress, frame);
  const { start, outcomes } = orThrow(replay({ deck: state.deck, start: setupFrom(state.deck, example.start), moves }));
  const hasRunOn = nextStep(start) && state !== itemAt(progress, 0).state;
  return [...(hasRunOn ? [start] : []), ...outcomes.slice(0, -1).map((outcome) => outcome.state), state];
}
