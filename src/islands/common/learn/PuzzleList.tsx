import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { BackupLink } from '../BackupLink.tsx';
import { withBase } from '../base.ts';
import { watchStorage } from '../storage.ts';
import { readMark } from './progress.ts';
import './puzzle-list.css';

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
  groups: { title: string; intro?: string; puzzles: ListedPuzzle[] }[];
}

type Marks = Map<string, ReturnType<typeof readMark>>;

function Item({ puzzle, number, done }: { puzzle: ListedPuzzle; number: number; done: boolean }): JSX.Element {
  return (
    <li>
      <a href={withBase(puzzle.path)} class={done ? 'learn-done' : undefined}>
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
  const done = all.filter(isDone).length;
  const next = all.find((puzzle) => !isDone(puzzle));
  const damaged = all.filter(({ id }) => marks.get(id)?.ok === false);
  return (
    <div class="learn-list">
      <div class="learn-progress needs-script">
        {next ? (
          <a class="button primary" href={withBase(next.path)}>
            {done === 0 ? 'Start' : 'Continue'}
          </a>
        ) : (
          <strong>All done</strong>
        )}
        <label class="muted">
          {done} of {all.length} done, kept in this browser
          <progress value={done} max={all.length} />
        </label>
      </div>
      {damaged.length > 0 && (
        <p class="notice warn" role="status">
          The saved progress for {damaged.map(({ title }) => `“${title}”`).join(', ')} is damaged or from a later
          version, so it shows as not done.
        </p>
      )}
      {groups.map(({ title, intro, puzzles }) => (
        <section>
          <h2>{title}</h2>
          {intro && <p>{intro}</p>}
          <ol>
            {puzzles.map((puzzle, index) => (
              <Item puzzle={puzzle} number={index + 1} done={isDone(puzzle)} />
            ))}
          </ol>
        </section>
      ))}
      {done > 0 && <BackupLink />}
    </div>
  );
}
