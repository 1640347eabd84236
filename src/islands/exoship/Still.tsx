import type { JSX } from 'preact';
import type { Picture } from '../../engine/exoship/examples/picture.ts';
import { TEACHING_FACES } from './teaching-faces.built.ts';
import { Board } from './view/Board.tsx';

/** One frame of an example, for print. */
export function Still({ picture }: { picture: Picture }): JSX.Element {
  return <Board faces={TEACHING_FACES} picture={picture} />;
}
