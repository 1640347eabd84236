import type { ComponentChildren, JSX } from 'preact';
import { GENERATIONS, itemAt, pointsForRank } from '../../../engine/exoship/rules/deck.ts';
import type { Faces } from '../../../engine/exoship/words/faces.ts';
import { POINTS_TO_WIN } from '../../../engine/exoship/rules/constants.ts';
import type { Focus, Picture } from '../../../engine/exoship/examples/picture.ts';
import './board.css';
import { describePicture, stopText } from '../../../engine/exoship/words/describe.ts';
import { Founders } from './Founders.tsx';
import { stopsOf } from './stops.ts';
import { Timeline } from './Timeline.tsx';

interface Props {
  faces: Faces;
  picture: Picture;
  /** Room for this many ranks, so that the board keeps one size through several pictures. */
  rows?: number;
  /** Reads out the next timeline card, not the current one. */
  ahead?: boolean;
  /** Lays a control over a timeline card. */
  coverStop?: (place: number) => ComponentChildren;
  /** Laid over the founders: place each child with the class `xs-at`, `--column` and `--rank`. */
  children?: ComponentChildren;
}

export function rowsFor(pictures: readonly Picture[]): number {
  return Math.max(2, ...pictures.flatMap(({ grid }) => grid.map((cards) => cards.length)));
}

/** The table. It knows no rules, and animates from the picture that it last drew. */
export function Board({ faces, picture, rows = rowsFor([picture]), ahead, coverStop, children }: Props): JSX.Element {
  const { ship, grid, captain, focus, gone, dead, ending } = picture;
  const stops = stopsOf(faces, picture);
  const next = ahead ? stops[ship + 1] : undefined;
  const here = itemAt(stops, ship).face;
  const read = next?.face ?? here;
  const figures: [string, string | number, Focus?][] = [
    ['Round', `${picture.round} of ${stops.length}`],
    ['Phase', ending ? (ending.won ? 'Won' : 'Lost') : picture.phase],
    ['Actions', picture.phase === 'Action' ? picture.actionsLeft : '–', 'actions'],
    ['Points', picture.points > POINTS_TO_WIN ? picture.points : `${picture.points} of ${POINTS_TO_WIN}`, 'points'],
    ['Bound for', faces.planets[picture.destination].name, 'destination'],
  ];
  return (
    <div class="xs-board" style={`--rows:${rows}`}>
      <div class="xs-status">
        {figures.map(([label, figure, part]) => (
          <span data-focus={(part && part === focus) || undefined}>
            {label} <b>{figure}</b>{' '}
          </span>
        ))}
      </div>
      <p class="visually-hidden">{describePicture(faces, picture, here.name)}</p>
      <Timeline stops={stops} picture={picture} cover={coverStop} />
      <div class="xs-field">
        <p class="xs-read" hidden={Boolean(dead)} data-focus={(focus === 'event' && !next) || undefined}>
          <b>
            {next ? 'Next' : 'Now'}: {read.name}.
          </b>{' '}
          {stopText(read)}
        </p>
        <div class="xs-at xs-stack xs-pile" data-size={picture.stackSize} data-focus={focus === 'stack' || undefined}>
          {picture.stackSize === 0 && 'Empty stack'}
        </div>
        {gone?.[0] && (
          <span class="xs-tag xs-gone">
            ↓ {gone.length > 1 ? `${gone.length} cards` : faces.founders[gone[0].founder]?.name}
          </span>
        )}
        <div class="xs-mat" aria-hidden="true">
          <span>pts</span>
          {GENERATIONS.map((generation, column) => (
            <span>
              {generation}
              {grid[column]?.[0]?.founder === captain && <b>★ Captain</b>}
            </span>
          ))}
          {Array.from({ length: rows }, (_, rank) => (
            <i>{pointsForRank(faces, rank)}</i>
          ))}
        </div>
        <Founders faces={faces} picture={picture} />
        {children}
      </div>
    </div>
  );
}
