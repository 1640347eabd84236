import type { JSX } from 'preact';
import { useRef, useState } from 'preact/hooks';
import type { Picture } from '../../../engine/exogorth/examples/picture.ts';
import { exogorthToPlace, isMovable, snapped, withPose } from '../../../engine/exogorth/examples/trial-moves.ts';
import { trialPicture, verdictsOf } from '../../../engine/exogorth/examples/trial-picture.ts';
import { startTrial, type Trial } from '../../../engine/exogorth/examples/trial.ts';
import type { Pose } from '../../../engine/exogorth/rules/table.ts';
import type { TryProps } from '../../common/LiveExample.tsx';
import { adoptStyles } from '../../common/styles.ts';
import { Board } from '../view/Board.tsx';
import { Attacks } from './Attacks.tsx';
import { Findings } from './Findings.tsx';
import css from './try.css?inline';

adoptStyles(css);

function hintFor({ stage: { phase, displacement } }: Trial): string {
  if (displacement?.waiting.length) return 'Drag each displaced squadron to set it down.';
  return phase?.attack?.dice.length ? 'Tap a die or token. Drag a piece.' : 'Drag any piece.';
}

/** An example's table, to drag and to fight on. It keeps nothing. */
export function Try({ source, pictures, index, leave }: TryProps<Picture>): JSX.Element {
  const [{ trial, past, dragging }, setHistory] = useState(() => ({
    trial: startTrial(source, index),
    past: [] as Trial[],
    dragging: false,
  }));
  const [picked, setPicked] = useState<string>();
  const pane = useRef<HTMLDivElement>(null);
  const { view } = pictures[index] as Picture;
  const verdicts = verdictsOf(trial);
  const newcomer = exogorthToPlace(trial);

  /** A whole drag is one step of Undo. */
  function change(update: (now: Trial) => Trial, settled = true): void {
    setHistory((now) => ({
      trial: update(now.trial),
      past: now.dragging ? now.past : [...now.past, now.trial],
      dragging: !settled,
    }));
  }
  function undo(): void {
    setPicked(undefined);
    setHistory((now) => ({ trial: now.past.at(-1) ?? now.trial, past: now.past.slice(0, -1), dragging: false }));
  }
  function put(id: string, pose: Pose, settled = true): void {
    setPicked(id);
    change((now) => withPose(now, id, pose), settled);
  }
  function select(id?: string): void {
    setPicked(id ?? '');
    if (trial.target && !trial.stage.phase && trial.stage.table.squadrons.some((each) => each.id === id))
      setHistory((now) => ({ ...now, trial: { ...now.trial, target: id } }));
  }
  // A button in the pane may be about to go, and the keyboard must not lose its place with it.
  function choose(update: (now: Trial) => Trial): void {
    if (!document.activeElement?.matches('.go-strip button, .go-controls'))
      pane.current?.focus({ preventScroll: true });
    change(update);
  }

  return (
    <div class="stepper go-try" style={`--shape:${view[2] / view[3]}`}>
      <div class="stepper-layout">
        <div class="stepper-board">
          <Board
            picture={trialPicture(trial, view, verdicts)}
            movable={(id) => isMovable(trial, id)}
            selected={picked ?? trial.held?.id ?? trial.target}
            onSelect={select}
            snap={(id, pose) => snapped(trial, id, pose)}
            onMove={put}
            legend={<p class="go-try-hint">{hintFor(trial)}</p>}
          />
        </div>
        <div class="stepper-controls">
          {leave}
          <button type="button" data-repeats aria-disabled={past.length === 0} onClick={undo}>
            Undo
          </button>
        </div>
        <div class="stepper-pane stack" ref={pane} tabIndex={-1}>
          {trial.stage.phase ? (
            <Attacks trial={trial} phase={trial.stage.phase} change={choose} />
          ) : (
            <Findings trial={trial} verdicts={verdicts} dragging={dragging} change={choose}>
              {newcomer && (
                <button type="button" class="primary" onClick={() => put(newcomer.id, newcomer)}>
                  Place an exogorth
                </button>
              )}
            </Findings>
          )}
        </div>
      </div>
    </div>
  );
}
