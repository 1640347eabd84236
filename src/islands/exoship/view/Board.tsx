import type { ComponentChildren, JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { GENERATIONS, itemAt, pointsForRank } from '../../../engine/exoship/deck.ts';
import type { Faces } from '../../../engine/exoship/faces.ts';
import { POINTS_TO_WIN } from '../../../engine/exoship/rules.ts';
import type { Focus, Scene } from '../../../engine/exoship/scene.ts';
import { Later } from '../../common/Later.tsx';
import { useTrailing } from '../../common/Trailing.tsx';
import './board.css';
import { describeScene } from './describe.ts';
import { Founders } from './Founders.tsx';
import { stopsOf, stopText } from './stops.ts';
import { Timeline } from './Timeline.tsx';

interface Props {
  faces: Faces;
  scene: Scene;
  /** Room for this many ranks, so that the board keeps one size through several scenes. */
  rows?: number;
  /** Reads out the next timeline card, not the current one. */
  ahead?: boolean;
  /** Lays a control over a timeline card. */
  coverStop?: (place: number) => ComponentChildren;
  /** Laid over the founders: place each child with the class `xs-at`, `--column` and `--rank`. */
  children?: ComponentChildren;
}

export function rowsFor(scenes: readonly Scene[]): number {
  return Math.max(2, ...scenes.flatMap(({ grid }) => grid.map((cards) => cards.length)));
}

/** The table. It knows no rules, and animates from the scene that it last drew. */
export function Board({ faces, scene, rows = rowsFor([scene]), ahead, coverStop, children }: Props): JSX.Element {
  // The cards are the slowest part to draw, so the words answer a tap first and the cards set off a frame later.
  const laid = useTrailing(useMemo(() => ({ faces, scene, rows }), [faces, scene, rows]));
  const cards = useMemo(() => <Founders faces={laid.faces} scene={laid.scene} />, [laid.faces, laid.scene]);
  const { ship, grid, captain, focus, gone, dead, ending } = scene;
  const stops = stopsOf(faces, scene);
  const next = ahead ? stops[ship + 1] : undefined;
  const here = itemAt(stops, ship).face;
  const read = next?.face ?? here;
  const figures: [string, string | number, Focus?][] = [
    ['Round', `${scene.round} of ${stops.length}`],
    ['Phase', ending ? (ending.won ? 'Won' : 'Lost') : scene.phase],
    ['Actions', scene.phase === 'Action' ? scene.actionsLeft : '–', 'actions'],
    ['Points', scene.points > POINTS_TO_WIN ? scene.points : `${scene.points} of ${POINTS_TO_WIN}`, 'points'],
    ['Bound for', faces.planets[scene.destination].name, 'destination'],
  ];
  return (
    <div class="xs-board" style={`--rows:${laid.rows}`}>
      <div class="xs-status">
        {figures.map(([label, figure, part]) => (
          <span data-focus={(part && part === focus) || undefined}>
            {label} <b>{figure}</b>{' '}
          </span>
        ))}
      </div>
      <p class="visually-hidden">{describeScene(faces, scene, here.name)}</p>
      <Timeline stops={stops} scene={scene} cover={coverStop} />
      <div class="xs-field">
        <p class="xs-read" hidden={Boolean(dead)} data-focus={(focus === 'event' && !next) || undefined}>
          <b>
            {next ? 'Next' : 'Now'}: {read.name}.
          </b>{' '}
          {stopText(read)}
        </p>
        <div class="xs-at xs-stack xs-pile" data-size={scene.stackSize} data-focus={focus === 'stack' || undefined}>
          {scene.stackSize === 0 && 'Empty stack'}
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
          {Array.from({ length: laid.rows }, (_, rank) => (
            <i>{pointsForRank(faces, rank)}</i>
          ))}
        </div>
        <Later>{cards}</Later>
        {children}
      </div>
    </div>
  );
}
