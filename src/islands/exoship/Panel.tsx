import type { JSX } from 'preact';
import { PARTS } from '../../engine/exoship/examples/picture.ts';
import type { PanelPicture } from '../../engine/exoship/figures/figure.ts';
import { itemAt } from '../../engine/exoship/rules/deck.ts';
import { TEACHING_FACES } from './teaching-faces.built.ts';
import { Board } from './view/Board.tsx';
import { Ship } from './view/Ship.tsx';
import { Diagram } from './view/StopArt.tsx';
import { stopsOf } from './view/stops.ts';
import './panel.css';

/** One still of a rule's figure. */
export function Panel({ picture: { table, parts, columns, rows } }: { picture: PanelPicture }): JSX.Element {
  const named = PARTS.filter((part) => parts.includes(part));
  const hasGrid = columns.length > 0;
  return (
    <div class={columns.length === 1 && rows === 1 && parts.length === 0 ? 'xs-close-up' : undefined}>
      {parts.includes('ship') && (
        <div class="xs-lone">
          <Ship cruising={table.cruise} />
        </div>
      )}
      {parts.includes('diagram') && (
        <div class="xs-lone">
          <Diagram generation={itemAt(stopsOf(TEACHING_FACES, table), table.ship).face.diagram} />
        </div>
      )}
      <Board
        compact
        faces={TEACHING_FACES}
        picture={table}
        parts={hasGrid ? [...named, 'founders', 'portraits', 'threats'] : named}
        columns={hasGrid ? columns : [0]}
        rows={rows}
      />
    </div>
  );
}
