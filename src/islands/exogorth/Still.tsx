import type { JSX } from 'preact';
import type { Picture } from '../../engine/exogorth/examples/picture.ts';
import { AttackTray } from './odds/AttackTray.tsx';
import { Key } from './view/Key.tsx';
import { TableView } from './view/TableView.tsx';

/** One frame of an example. */
export function Still({ picture }: { picture: Picture }): JSX.Element {
  return (
    <>
      <TableView picture={picture} />
      {picture.squadrons.length > 0 && <Key />}
      <AttackTray picture={picture} />
    </>
  );
}
