import type { JSX } from 'preact';
import type { Scene } from '../../engine/exoship/scene.ts';
import { TEACHING_FACES } from './teaching-faces.ts';
import { Board } from './view/Board.tsx';

/** One frame of an example, for print. */
export function Still({ scene }: { scene: Scene }): JSX.Element {
  return <Board faces={TEACHING_FACES} scene={scene} />;
}
