// Plays a guided lesson through the engine. Faults are thrown, to stop the build.
import { orThrow, within } from '../../common/result.ts';
import { parseWith } from '../../common/schema.ts';
import { assertExpectation } from '../examples/expectation.ts';
import { startFrame } from '../examples/frames.ts';
import { readFounder, readMove, readPosition, type WrittenPosition } from '../examples/notation.ts';
import { THREATS, type Part } from '../examples/board-parts.ts';
import type { Mark, Picture } from '../examples/picture.ts';
import { takeStep, type Progress } from '../examples/step.ts';
import { GENERATIONS } from '../rules/deck.ts';
import { forecast } from '../rules/forecast.ts';
import { arrowOf, captainOf, cardAt, foundersOf, seatOf } from '../rules/grid.ts';
import { nextStep } from '../rules/play.ts';
import { stopAt, type Card, type FounderId, type Move, type State } from '../rules/state.ts';
import { watched } from '../rules/suspicion.ts';
import { LESSON_DECK } from './lesson-deck.ts';
import { lessonSchema, type LessonStep, type QUESTIONS } from './lesson-schema.ts';

/** One prompt, and the table that it speaks of. With neither `move` nor `answers` it is only read. */
export interface Slide {
  say: string;
  state: State;
  picture: Picture;
  parts: Part[];
  move?: Move;
  /** Tapping any of these founders is right. */
  answers?: FounderId[];
  /** Nothing is pointed at until the learner slips. */
  unaided: boolean;
}

export interface Lesson {
  grade: 'lesson';
  slides: Slide[];
}

const cardsOnly = (card: Card | undefined): FounderId[] => (card ? [card.founder] : []);

const ANSWERS: Record<(typeof QUESTIONS)[number], (state: State) => FounderId[]> = {
  rift: ({ grid }) => foundersOf(grid.flat().filter(({ rift }) => rift)),
  watcher: (state) => watched(state).flatMap(({ by }) => by),
  captain: ({ grid }) => cardsOnly(captainOf(grid)),
  diagram(state) {
    const { diagram } = stopAt(state, state.ship);
    return diagram ? cardsOnly(cardAt(state.grid, GENERATIONS.indexOf(diagram), 0)) : [];
  },
};

function begin(start: WrittenPosition): Progress {
  const state = readPosition(LESSON_DECK, start);
  return { state, moves: [], frame: startFrame(state) };
}

function cardNamed({ deck, grid }: State, name: string): Card {
  const seat = seatOf(grid, readFounder(deck, name));
  if (!seat) throw new Error(`${name} is not in play`);
  return seat.card;
}

function assertClaims(state: State, { expect, arrows }: LessonStep): void {
  if (expect) assertExpectation(state, expect);
  for (const [name, stated] of Object.entries(arrows)) {
    const found = arrowOf(state.deck, cardNamed(state, name));
    if (found !== stated) throw new Error(`${name}’s arrow is stated as ${stated}, but the engine gives ${found}`);
  }
}

/** Only what the prompt speaks of is marked. */
function pictureFor({ state, frame }: Progress, { ring, focus }: LessonStep, warned: LessonStep['warn']): Picture {
  const ahead = forecast(state);
  const marks: Record<FounderId, Mark> = ring ? { [cardNamed(state, ring).founder]: 'shown' } : {};
  for (const threat of THREATS.filter((each) => warned.includes(each)))
    for (const founder of ahead?.[threat] ?? []) marks[founder] ??= threat;
  return { ...frame.picture, marks, focus, gone: undefined };
}

function taskOf(state: State, { tap, play }: LessonStep): Pick<Slide, 'move' | 'answers'> {
  if (play && nextStep(state)) throw new Error(`the game is not waiting for a move at "${state.step}": add run`);
  if (play) return { move: readMove(state, play) };
  const answers = tap && ANSWERS[tap](state);
  if (answers?.length === 0) throw new Error(`no founder is the answer to "${tap}"`);
  return { answers };
}

/** Throws unless every move is legal, every question has an answer, and every stated fact is the engine's. */
export function readLesson(data: unknown): Lesson {
  const { grade, steps } = orThrow(parseWith(lessonSchema, data));
  let progress: Progress | undefined;
  const slides = steps.map((step, index) =>
    within(`step ${index + 1}`, (): Slide => {
      const { start, run, say, play, tap, unaided } = step;
      if (start) progress = begin(start);
      if (!progress) throw new Error('the first step needs a start');
      if ((play ?? tap) && index === steps.length - 1) throw new Error('the last step sums up, and asks for nothing');
      if (run) progress = takeStep(progress, { run });
      const { state } = progress;
      assertClaims(state, step);
      const soFar = steps.slice(0, index + 1);
      const parts: Part[] = ['founders', 'portraits', 'threats', ...soFar.flatMap(({ show }) => show)];
      const warned = soFar.flatMap(({ warn }) => warn);
      const slide = { say, state, parts, unaided, picture: pictureFor(progress, step, warned), ...taskOf(state, step) };
      if (play) progress = takeStep(progress, { play });
      return slide;
    }),
  );
  return { grade, slides };
}
