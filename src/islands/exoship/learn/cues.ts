// Breaks a lesson into single taps, the same that the game asks for. It runs in the build, so the page needs no engine.
import type { Part } from '../../../engine/exoship/examples/board-parts.ts';
import { pictureOf, type Picture } from '../../../engine/exoship/examples/picture.ts';
import type { Slide } from '../../../engine/exoship/puzzles/lesson.ts';
import { preview } from '../../../engine/exoship/rules/forecast.ts';
import { inPlay } from '../../../engine/exoship/rules/grid.ts';
import { nameOf, type FounderId, type Move } from '../../../engine/exoship/rules/state.ts';
import { LESSON_LINES } from '../../../engine/exoship/words/lesson-lines.ts';
import { tapIntent, type Picked } from '../table/picking.ts';
import { nextControl, previewFirst } from '../table/previewing.ts';

/** What is on the screen until the next right tap. */
export interface Cue {
  say: string;
  picture: Picture;
  parts: Part[];
  picked?: FounderId;
  /** Tapping any of these goes on. With none, the button does. */
  founders: FounderId[];
  button?: string;
  unaided: boolean;
  /** The answer to a tap on each other founder. */
  nudges: Record<FounderId, string>;
}

type Wanted = Pick<Cue, 'founders' | 'button'>;

function nudgeFor(
  { state, move }: Slide,
  { founders, button = '' }: Wanted,
  tapped: FounderId,
  picked?: Picked,
): string {
  const name = state.deck.founders[tapped]?.name ?? 'a hidden card';
  if (founders[0] === undefined) return LESSON_LINES.pressInstead(name, button);
  const wanted = nameOf(state, founders[0]);
  if (move?.type === 'sway' && tapped === move.target) return LESSON_LINES.swayerFirst(wanted);
  return tapped === picked?.founder ? LESSON_LINES.tapOnceMore(name, wanted) : LESSON_LINES.tapInstead(name, wanted);
}

function wordsFor({ state, say }: Slide, { button }: Wanted, picked?: Picked): string {
  if (!picked) return say;
  if (picked.move) return LESSON_LINES.confirm;
  return button ? LESSON_LINES.press(button) : LESSON_LINES.swayTarget(nameOf(state, picked.founder));
}

function cueOf(slide: Slide, wanted: Wanted, picked?: Picked): Cue {
  const { state, parts, unaided } = slide;
  const shown = picked?.move && preview(state, picked.move);
  const picture: Picture = shown
    ? { ...pictureOf(shown.state), actionsLeft: state.actionsLeft, preview: true }
    : slide.picture;
  const others = inPlay(picture.grid).filter((founder) => !wanted.founders.includes(founder));
  const nudges = Object.fromEntries(others.map((founder) => [founder, nudgeFor(slide, wanted, founder, picked)]));
  return { ...wanted, say: wordsFor(slide, wanted, picked), picture, parts, picked: picked?.founder, unaided, nudges };
}

function cuesForMove(slide: Slide, move: Move, picked?: Picked): Cue[] {
  const { state } = slide;
  const control = nextControl(state, picked, move);
  const isCard = 'founder' in control;
  const intent = previewFirst(state, picked, isCard ? tapIntent(state, picked, control.founder) : { move });
  const cue = cueOf(slide, isCard ? { founders: [control.founder] } : { founders: [], ...control }, picked);
  return [cue, ...('pick' in intent ? cuesForMove(slide, move, intent.pick) : [])];
}

export function cuesOf(slides: readonly Slide[]): Cue[] {
  return slides.flatMap((slide) => {
    if (slide.move) return cuesForMove(slide, slide.move);
    return cueOf(slide, slide.answers ? { founders: slide.answers } : { founders: [], button: 'Next' });
  });
}
