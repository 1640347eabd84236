import type { JSX } from 'preact';
import { cached } from '../../../engine/common/cached.ts';
import type { TracedLine } from '../../../engine/exogorth/examples/picture.ts';
import type { Point } from '../../../engine/exogorth/rules/table.ts';

const at = ({ x, y }: Point): string => `${Math.round(x * 100) / 100} ${Math.round(y * 100) / 100}`;

const pathsOf = cached(({ from, to }: TracedLine) => {
  const [start, end] = [at(from), at(to)];
  return { line: `M${start} ${end}`, ends: `M${start}h0M${end}h0` };
});

/** Lines of one look share a path, since a battle can have hundreds. Those with no label are drawn finer. */
export function SightLines({ lines, unit }: { lines: readonly TracedLine[]; unit: number }): JSX.Element {
  const looks = Map.groupBy(lines, ({ dice, label }) => `${dice} ${label === ''}`);
  return (
    <g>
      {[...looks].map(([look, alike]) => {
        const [{ dice, label }] = alike as [TracedLine];
        const width = (label ? 2 : 1.3) * unit;
        const paths = alike.map(pathsOf);
        return (
          <g key={look} class={`gt-line gt-dice-${dice}`}>
            <path d={paths.map(({ line }) => line).join('')} stroke-width={width.toFixed(2)} />
            <path d={paths.map(({ ends }) => ends).join('')} stroke-width={(2.7 * width).toFixed(2)} />
          </g>
        );
      })}
    </g>
  );
}
