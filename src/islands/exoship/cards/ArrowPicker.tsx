import type { JSX } from 'preact';
import { useId } from 'preact/hooks';
import { DIRECTIONS, type Direction } from '../../../engine/exoship/rules/deck.ts';
import type { Editing } from '../forms/Fields.tsx';

/** The eight directions, laid out round the card that they point from. */
export function ArrowPicker({ label, value, onChange }: Editing<Direction> & { label: string }): JSX.Element {
  const group = useId();
  return (
    <fieldset>
      <legend>{label}</legend>
      <div class="xe-compass">
        {DIRECTIONS.map((direction, turn) => (
          <label class="xe-option" style={`grid-area:${direction}`}>
            <input
              type="radio"
              name={group}
              aria-label={direction}
              checked={direction === value}
              onChange={() => onChange(direction)}
            />
            <svg class="icon" viewBox="0 0 20 20" aria-hidden="true" style={`rotate:${turn * 45}deg`}>
              <path d="M10 18V3M4 9l6-6 6 6" />
            </svg>
          </label>
        ))}
      </div>
    </fieldset>
  );
}
