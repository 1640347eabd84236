import type { JSX, Ref } from 'preact';
import './puzzle.css';

/** It can take the focus when a retry removes the button that had it. */
export function GoalLine({ goal, element }: { goal: string; element: Ref<HTMLParagraphElement> }): JSX.Element {
  return (
    <p ref={element} tabIndex={-1} class="learn-goal notice">
      <strong>Goal</strong> {goal}
    </p>
  );
}
