import type { JSX } from 'preact';
import type { TracedLine } from '../../../engine/exogorth/examples/picture.ts';
import { DICE, OBSTRUCTED_DICE } from '../../../engine/exogorth/rules/constants.ts';
import type { Point } from '../../../engine/exogorth/rules/table.ts';

const at = ({ x, y }: Point): string => `${Math.round(x * 100) / 100} ${Math.round(y * 100) / 100}`;

/** Lines of one look share a path, since a battle can have hundreds. Those with no label are drawn finer. */
export function SightLines({ lines, unit }: { lines: readonly TracedLine[]; unit: number }): JSX.Element {
  function draw(dice: number, labelled: boolean): JSX.Element | false {
    const alike = lines.filter((line) => line.dice === dice && Boolean(line.label) === labelled);
    const width = (labelled ? 2 : 1.3) * unit;
    return (
      alike.length > 0 && (
        <g class={`gt-line gt-dice-${dice}`}>
          <path d={alike.map(({ from, to }) => `M${at(from)} ${at(to)}`).join('')} stroke-width={width.toFixed(2)} />
          <path
            d={alike.map(({ from, to }) => `M${at(from)}h0M${at(to)}h0`).join('')}
            stroke-width={(2.7 * width).toFixed(2)}
          />
        </g>
      )
    );
  }
  return <g>{[false, true].flatMap((labelled) => [0, OBSTRUCTED_DICE, DICE].map((dice) => draw(dice, labelled)))}</g>;
}
