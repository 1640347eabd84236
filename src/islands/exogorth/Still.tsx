import type { JSX } from 'preact';
import type { Scene } from '../../engine/exogorth/frame.ts';
import { Trailing } from '../common/Trailing.tsx';
import { AttackTray } from './odds/AttackTray.tsx';
import { Key } from './view/Key.tsx';
import { TableView } from './view/TableView.tsx';

/** One frame of an example. */
export function Still({ scene }: { scene: Scene }): JSX.Element {
  return (
    <>
      {/* The words answer a tap first, and the pieces set off a frame later. */}
      <Trailing>
        <TableView scene={scene} />
      </Trailing>
      {scene.squadrons.length > 0 && <Key />}
      <AttackTray scene={scene} />
    </>
  );
}
