import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { BackupLink } from '../BackupLink.tsx';
import { withBase } from '../base.ts';
import { watchStorage } from '../storage.ts';
import { readMark } from './progress.ts';
import './puzzle-list.css';
import './path.css';

export interface ListedPuzzle {
  id: string;
  title: string;
  summary: string;
  path: string;
  /** A word for how hard it is. */
  grade?: string;
}

interface Props {
  game: string;
  /** A group that `isPath` is taken in order, and is drawn as a voyage. */
  groups: { title: string; intro?: string; puzzles: ListedPuzzle[]; isPath?: boolean }[];
}

type Marks = Map<string, ReturnType<typeof readMark>>;

interface ItemProps {
  puzzle: ListedPuzzle;
  number: number;
  done: boolean;
  isNext: boolean;
}

function Item({ puzzle, number, done, isNext }: ItemProps): JSX.Element {
  return (
    <li>
      <a
        href={withBase(puzzle.path)}
        class={done ? 'learn-done' : undefined}
        aria-current={isNext ? 'step' : undefined}
      >
        <span class="learn-mark" role="img" aria-label={done ? 'Done:' : `${number}.`}>
          {done ? (
            <svg class="icon" viewBox="0 0 20 20">
              <path d="m4 11 4 4 8-9" />
            </svg>
          ) : (
            number
          )}
        </span>
        <span>
          <strong>{puzzle.title}</strong> {puzzle.grade && <span class="badge">{puzzle.grade}</span>}
          <span class="muted">{puzzle.summary}</span>
        </span>
      </a>
    </li>
  );
}

/** A game's lessons and puzzles, with those done in this browser ticked. */
export function PuzzleList({ game, groups }: Props): JSX.Element {
  const all = groups.flatMap(({ puzzles }) => puzzles);
  const [marks, setMarks] = useState<Marks>(new Map());
  useEffect(() => watchStorage(() => setMarks(new Map(all.map(({ id }) => [id, readMark(game, id)])))), [game]);

  const isDone = ({ id }: ListedPuzzle): boolean => marks.get(id)?.ok === true;
  const next = all.find((puzzle) => !isDone(puzzle));
  // The count is of the group under way, so that a newcomer sees a short road.
  const group = groups.find(({ puzzles }) => puzzles.some((puzzle) => puzzle === next));
  const counted = group?.puzzles ?? all;
  const done = counted.filter(isDone).length;
  const damaged = all.filter(({ id }) => marks.get(id)?.ok === false);
  return (
    <div class="learn-list">
      <div class="learn-progress needs-script">
        {next ? (
          <a class="button primary" href={withBase(next.path)}>
            {all.some(isDone) ? 'Continue' : 'Start'}
          </a>
        ) : (
          <strong>All done</strong>
        )}
        <label class="muted">
          {done} of {counted.length} {group?.title.toLowerCase()} done
          <progress value={done} max={counted.length} />
        </label>
      </div>
      {damaged.length > 0 && (
        <p class="notice warn" role="status">
          The saved progress for {damaged.map(({ title }) => `“${title}”`).join(', ')} is damaged or from a later
          version, so it shows as not done.
        </p>
      )}
      {groups.map(({ title, intro, puzzles, isPath }) => (
        <section class={isPath ? 'learn-path' : undefined}>
          <h2>{title}</h2>
          {intro && <p>{intro}</p>}
          <ol>
            {puzzles.map((puzzle, index) => (
              <Item puzzle={puzzle} number={index + 1} done={isDone(puzzle)} isNext={puzzle === next} />
            ))}
          </ol>
        </section>
      ))}
      {done > 0 && <BackupLink />}
    </div>
  );
}
