import type { JSX } from 'preact';
import { percent } from '../../../engine/exogorth/words/numbers.ts';
import './art.css';

/** A chart of the chance of losing 0, 1, 2… hull. */
export function Bars({ distribution }: { distribution: readonly number[] }): JSX.Element {
  const tallest = Math.max(...distribution);
  const spoken = distribution.map((chance, lost) => `${lost}: ${percent(chance)}`).join(', ');
  return (
    <div class="go-bars" role="img" aria-label={`Chance of each amount of damage. ${spoken}`}>
      {distribution.map((chance, lost) => (
        <span>
          {percent(chance)}
          <i style={`--share:${(chance / tallest).toFixed(2)}`} />
          <b>{lost}</b>
        </span>
      ))}
    </div>
  );
}
