import type { JSX } from 'preact';
import type { Playback } from './playback.ts';

/** The sentence for the shot on the board, and the ways on from it. */
export function Telling({ playback: { shots, index, shot, show, skip } }: { playback: Playback }): JSX.Element {
  return (
    <>
      <p class="xt-shot" key={index}>
        {shot?.text}
      </p>
      <div class="xt-offers">
        <span class="xt-progress">
          {index + 1} of {shots.length}
        </span>
        <button type="button" data-repeats onClick={() => show(index + 1)}>
          Next
        </button>
        <button type="button" onClick={skip}>
          Skip
        </button>
      </div>
    </>
  );
}
