// A guided lesson as its author writes it: see docs/reference/exoship-puzzles.md.
import * as v from 'valibot';
import { filledText, headerEntries } from '../../common/example.ts';
import { expectationSchema } from '../examples/expectation.ts';
import { positionSchema } from '../examples/notation.ts';
import { PARTS, THREATS } from '../examples/board-parts.ts';
import { STEPS } from '../rules/state.ts';

/** What fits beside the board on a small phone. */
const MAX_PROMPT_LENGTH = 150;

export const QUESTIONS = ['rift', 'watcher', 'captain', 'diagram'] as const;

const stepSchema = v.pipe(
  v.strictObject({
    start: v.optional(positionSchema),
    run: v.optional(v.picklist(['on', ...STEPS])),
    show: v.optional(v.array(v.picklist(PARTS)), []),
    warn: v.optional(v.array(v.picklist(THREATS)), []),
    ring: v.optional(filledText),
    focus: v.optional(v.picklist(['event', 'timeline', 'destination', 'stack', 'points', 'actions'])),
    say: v.pipe(filledText, v.maxLength(MAX_PROMPT_LENGTH, `write at most ${MAX_PROMPT_LENGTH} characters`)),
    expect: v.optional(expectationSchema),
    arrows: v.optional(v.record(filledText, filledText), {}),
    tap: v.optional(v.picklist(QUESTIONS)),
    play: v.optional(filledText),
    unaided: v.optional(v.boolean(), false),
  }),
  v.check(({ tap, play }) => !(tap && play), 'a step asks for one thing: tap or play'),
);
export type LessonStep = v.InferOutput<typeof stepSchema>;

export const lessonSchema = v.strictObject({
  ...headerEntries,
  grade: v.literal('lesson'),
  steps: v.pipe(v.array(stepSchema), v.minLength(2)),
});

/** A lesson is told from a puzzle by its steps. */
export function isGuided(data: unknown): boolean {
  return typeof data === 'object' && data !== null && 'steps' in data;
}
