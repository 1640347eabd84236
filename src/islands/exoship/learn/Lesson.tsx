import type { JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { itemAt } from '../../../engine/exoship/rules/deck.ts';
import type { FounderId } from '../../../engine/exoship/rules/state.ts';
import type { Faces } from '../../../engine/exoship/words/faces.ts';
import { withBase } from '../../common/base.ts';
import { markSolved, NOT_SAVED } from '../../common/learn/progress.ts';
import type { NextPage } from '../../common/learn/Verdict.tsx';
import { Emphasised } from './Emphasised.tsx';
import '../table/table.css';
import { Board, rowsFor } from '../view/Board.tsx';
import { Seats } from '../view/Seats.tsx';
import type { Cue } from './cues.ts';
import './lesson.css';

interface Props {
  id: string;
  faces: Faces;
  cues: Cue[];
  next: NextPage;
}

interface Place {
  index: number;
  /** The answer to a wrong tap. */
  nudge?: string;
  /** The learner slipped or asked, so the hand shows. */
  helped?: boolean;
  unsaved?: boolean;
}

/** A guided lesson: one prompt and one thing to tap at a time. */
export function Lesson({ id, faces, cues, next }: Props): JSX.Element {
  const [{ index, nudge, helped, unsaved }, setPlace] = useState<Place>({ index: 0 });
  const { say, picture, parts, picked, founders, button, unaided, nudges } = itemAt(cues, index);
  const last = cues.length - 1;
  const isDone = index === last;
  const pointed = unaided && !helped ? undefined : founders[0];
  const rows = rowsFor(cues.map((cue) => cue.picture));
  const prompt = useRef<HTMLDivElement>(null);

  // The button or card that was pressed may have gone with its step.
  useLayoutEffect(() => {
    if (index > 0 && document.activeElement === document.body) prompt.current?.focus({ preventScroll: true });
  }, [index]);

  const goOn = (): void => setPlace({ index: index + 1, unsaved: index + 1 === last && !markSolved('exoship', id) });
  const help = (words?: string): void => setPlace({ index, nudge: words, helped: true });
  function tap(founder: FounderId): void {
    if (founders.includes(founder)) goOn();
    else if (!isDone) help(nudges[founder]);
  }

  function onward(): JSX.Element {
    if (isDone)
      return (
        <a class="button primary" href={withBase(next.path)}>
          Next: {next.title}
        </a>
      );
    if (button)
      return (
        <button type="button" class="primary" data-pointed onClick={goOn}>
          {button}
        </button>
      );
    return pointed === undefined ? (
      <button type="button" onClick={() => help()}>
        Show me
      </button>
    ) : (
      <span class="muted">Tap the card under the hand</span>
    );
  }

  return (
    <div class="xt xl-lesson" data-done={isDone || undefined}>
      <progress aria-label="Lesson progress" value={index} max={last} />
      <div class="xt-layout" style={`--rows:${rows}`}>
        <Board {...{ faces, picture, parts, rows, picked, pointed }}>
          <Seats faces={faces} picture={picture} onTap={tap} />
        </Board>
        <div class="xl-side">
          <div class="xl-prompt" ref={prompt} tabIndex={-1} aria-live="polite">
            <p key={index}>
              <Emphasised text={say} />
            </p>
            {nudge && (
              <p key={nudge} class="xl-nudge">
                {nudge}
              </p>
            )}
            {isDone && <strong>Lesson complete</strong>}
            {pointed !== undefined && !nudge && (
              <p class="visually-hidden">The hand is on {itemAt(faces.founders, pointed).name}.</p>
            )}
            {unsaved && <p role="alert">{NOT_SAVED}</p>}
          </div>
          <div class="xl-buttons needs-script">
            <button
              type="button"
              class="quiet"
              data-repeats
              aria-disabled={index === 0}
              onClick={() => setPlace({ index: Math.max(0, index - 1) })}
            >
              Back
            </button>
            {onward()}
          </div>
        </div>
      </div>
    </div>
  );
}
