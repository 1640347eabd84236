import type { ComponentChildren, JSX } from 'preact';
import './odds.css';

export interface Choice {
  label: string;
  chosen: boolean;
  choose: () => void;
  picture?: JSX.Element;
}

interface Props {
  question: ComponentChildren;
  choices: readonly Choice[];
  /** For a question that earlier answers have made moot. It stays in place, so that nothing jumps. */
  disabled?: boolean;
}

export function Choices({ question, choices, disabled }: Props): JSX.Element {
  return (
    <fieldset class="go-choices" disabled={disabled}>
      <legend>{question}</legend>
      <div>
        {choices.map(({ label, chosen, choose, picture }) => (
          <button type="button" aria-pressed={chosen && !disabled} onClick={choose}>
            {picture}
            {label}
          </button>
        ))}
      </div>
    </fieldset>
  );
}
