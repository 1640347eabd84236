import type { ComponentChildren, JSX } from 'preact';
import type { Playback } from './playback.ts';

interface Props {
  playback: Playback;
  note: ComponentChildren;
}

/** The sentence for the shot on the board, and the ways on from it. */
export function Telling({ playback: { shots, index, shot, runs, next, skip }, note }: Props): JSX.Element {
  return (
    <>
      {/* While it runs by itself, a screen reader is told the whole outcome instead. */}
      <div class="xt-shot" aria-live={runs ? 'off' : 'polite'}>
        <p key={index}>{shot?.text}</p>
        {note}
      </div>
      <div class="xt-offers">
        <span class="xt-progress">
          {index + 1} of {shots.length}
        </span>
        <button type="button" class={note ? 'primary' : undefined} data-repeats onClick={next}>
          Next
        </button>
        <button type="button" onClick={skip}>
          Skip
        </button>
      </div>
    </>
  );
}
