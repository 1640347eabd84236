import type { JSX } from 'preact';
import type { Scene } from '../../engine/exogorth/frame.ts';
import { AttackTray } from './odds/AttackTray.tsx';
import { Key } from './view/Key.tsx';
import { TableView } from './view/TableView.tsx';

/** One frame of an example. */
export function Still({ scene }: { scene: Scene }): JSX.Element {
  return (
    <>
      <TableView scene={scene} />
      {scene.squadrons.length > 0 && <Key />}
      <AttackTray scene={scene} />
    </>
  );
}
