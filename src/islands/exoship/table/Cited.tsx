import type { JSX } from 'preact';
import type { Line } from '../../../engine/common/frames.ts';
import { RuleLink } from '../../common/RuleLink.tsx';

export function Cited({ line }: { line: Line }): JSX.Element {
  return (
    <>
      {line.text} (<RuleLink rule={line.rule} />){' '}
    </>
  );
}
