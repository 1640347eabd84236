import type { JSX } from 'preact';
import type { PanelPicture } from '../../engine/exogorth/figures/shown.ts';
import { Die, TokenArt } from './odds/art.tsx';
import { Annotations, canvas, Ground, Things } from './view/layers.tsx';
import { labelled } from './view/panel-labels.ts';
import './panel.css';

/** One still of a rule's figure. */
export function Panel({ picture }: { picture: PanelPicture }): JSX.Element {
  const { table, dice, tokens, attack, width, worded } = picture;
  const unit = (table?.view[2] ?? 0) / width;
  return (
    <>
      {table && (
        <svg class="gt" {...canvas(table.view, unit)}>
          <Ground picture={table} />
          <Things {...table} />
          <Annotations picture={labelled(table, worded)} unit={unit} named={() => Boolean(worded)} />
        </svg>
      )}
      {(dice ?? tokens) && (
        <div class="go-pieces">
          {dice?.map((face, die) => {
            const note = attack?.scattered ? 'cancelled' : attack?.rerolled.includes(die) ? 'rerolled' : undefined;
            return (
              <span class="go-item" data-note={note}>
                <Die face={face ?? undefined} />
                {attack && <b>{face}</b>} {note === 'rerolled' && note}
              </span>
            );
          })}
          {tokens?.map((token, index) => (
            <TokenArt token={token} note={attack?.locked.includes(index) ? 'locked' : dice ? undefined : ''} />
          ))}
        </div>
      )}
    </>
  );
}
