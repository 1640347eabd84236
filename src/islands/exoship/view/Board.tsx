import type { ComponentChildren, JSX } from 'preact';
import { PARTS } from '../../../engine/exoship/examples/board-parts.ts';
import type { Part, Picture } from '../../../engine/exoship/examples/picture.ts';
import { GENERATIONS, itemAt, pointsForRank } from '../../../engine/exoship/rules/deck.ts';
import { describePicture } from '../../../engine/exoship/words/describe.ts';
import type { Faces } from '../../../engine/exoship/words/faces.ts';
import './board.css';
import { Counters } from './Counters.tsx';
import { Founders, type Highlights } from './Founders.tsx';
import './grid.css';
import { Dead, Reading, Stack } from './Shelf.tsx';
import { stopsOf } from './stops.ts';
import { Timeline } from './Timeline.tsx';

export interface BoardProps extends Highlights {
  faces: Faces;
  picture: Picture;
  /** Shows only these. */
  parts?: readonly Part[];
  /** Shows only these generations. */
  columns?: readonly number[];
  /** For a small figure, which brings its own description: small cards on the page's own ground. */
  compact?: boolean;
  /** Room for this many ranks, so that the board keeps one size through several pictures. */
  rows?: number;
  /** Reads out the next timeline card, not the current one. */
  ahead?: boolean;
  /** Lay a control, of class `xs-cover`, over a timeline card or the stack. */
  coverStop?: (place: number) => ComponentChildren;
  coverStack?: ComponentChildren;
  /** Laid over the founders: place each child with the class `xs-at`, `--column` and `--rank`. */
  children?: ComponentChildren;
}

export function rowsFor(pictures: readonly Pick<Picture, 'grid'>[]): number {
  return Math.max(2, ...pictures.flatMap(({ grid }) => grid.map((cards) => cards.length)));
}

/** The table. It knows no rules, and animates from the picture that it last drew. */
export function Board(props: BoardProps): JSX.Element {
  const { faces, picture, parts = PARTS, compact, rows = rowsFor([picture]), ahead, coverStop, coverStack } = props;
  const { columns = [...GENERATIONS.keys()] } = props;
  const { ship, grid, captain, focus, dead } = picture;
  const shows = (part: Part): boolean => parts.includes(part);
  const isPlain = compact || !shows('portraits');
  const stops = stopsOf(faces, picture);
  const next = ahead ? stops[ship + 1]?.face : undefined;
  const here = itemAt(stops, ship).face;
  return (
    <div class={compact ? 'xs-board xs-compact' : 'xs-board'} style={`--rows:${rows};--columns:${columns.length}`}>
      <div class="xs-table" data-preview={picture.preview}>
        <Counters faces={faces} picture={picture} shows={shows} />
        {!compact && <p class="visually-hidden">{describePicture(faces, picture, here.name)}</p>}
        {shows('timeline') && <Timeline stops={stops} picture={picture} ahead={ahead} cover={coverStop} />}
        {(shows('event') || shows('stack') || dead) && (
          <div class="xs-shelf">
            {dead ? (
              <Dead faces={faces} cards={dead} compact={isPlain} />
            ) : (
              shows('event') && (
                <Reading face={next ?? here} isNext={Boolean(next)} focus={focus === 'event' && !next} />
              )
            )}
            {shows('stack') && (
              <Stack faces={faces} picture={picture} compact={isPlain} detailed={shows('ghosts')}>
                {coverStack}
              </Stack>
            )}
          </div>
        )}
        {(shows('labels') || shows('captain')) && (
          <div class="xs-heads" aria-hidden="true">
            {columns.map((column) => (
              <div>
                {shows('labels') && <span>{GENERATIONS[column]}</span>}
                {shows('captain') && grid[column]?.[0]?.founder === captain && <b>Captain</b>}
              </div>
            ))}
          </div>
        )}
        {shows('founders') && (
          <div class="xs-field">
            {shows('ranks') &&
              Array.from({ length: rows }, (_, rank) => (
                <i class="xs-rank" aria-hidden="true" style={`grid-row:${rank + 1}`}>
                  <b>{pointsForRank(faces, rank)}</b>
                  {pointsForRank(faces, rank) === 1 ? 'pt' : 'pts'}
                </i>
              ))}
            {!compact &&
              columns.map(
                (column, place) =>
                  grid[column]?.length === 0 && <i class="xs-at xs-slot" style={`--column:${place};--rank:0`} />,
              )}
            <Founders {...props} columns={columns} shows={shows} />
            {props.children}
          </div>
        )}
      </div>
    </div>
  );
}
