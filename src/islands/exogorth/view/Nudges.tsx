import type { JSX } from 'preact';
import { findThing, nudge, type BoardControls } from './controls.ts';
import { IconButton } from './IconButton.tsx';
import { TURN_STEP } from './keys.ts';

const STEP = 2;
const WAYS = { left: { x: -STEP }, up: { y: -STEP }, down: { y: STEP }, right: { x: STEP } };

/** Buttons that do what dragging does, a little at a time. */
export function Nudges(controls: BoardControls): JSX.Element | null {
  const thing = findThing(controls.picture, controls.selected);
  if (!thing || !controls.movable(thing.id)) return null;
  return (
    <div class="row" role="group" aria-label="Nudge">
      {(['left', 'up', 'down', 'right'] as const).map((way) => (
        <IconButton repeats icon={way} label={`Nudge ${way}`} onClick={() => nudge(controls, thing, WAYS[way])} />
      ))}
      {'angle' in thing && (
        <IconButton
          repeats
          icon="turn"
          label="Turn clockwise"
          onClick={() => nudge(controls, thing, { angle: TURN_STEP })}
        />
      )}
    </div>
  );
}
