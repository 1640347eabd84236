import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { BackupLink } from '../../common/BackupLink.tsx';
import { download } from '../../common/download.ts';
import { gameTitle } from './game-words.ts';
import type { Game } from '../stored/game.ts';
import { games } from '../stored/saves.ts';

const PAGE = 10;

interface Props {
  /** The key of the game on the table. */
  playing: string | undefined;
  onOpen: (key: string) => void;
}

function progress({ saved, shown: { state } }: Game, savedAt: number): string {
  const { ending, round } = state;
  const status = ending ? `${ending.won ? 'Won' : 'Lost'} with ${ending.score}` : `Round ${round}`;
  const time = savedAt && new Date(savedAt).toLocaleString([], { dateStyle: 'medium', timeStyle: 'short' });
  return [status, saved.deck.name, time].filter(Boolean).join(' · ');
}

function Entry({ id, playing, onOpen }: { id: string } & Props): JSX.Element {
  const [stage, setStage] = useState<'kept' | 'asking' | 'deleted'>('kept');
  const { value: game, slot, savedAt = 0 } = useMemo(() => games.read(id), [id]) ?? {};
  const gone = !game || stage === 'deleted';

  function remove(): void {
    if (stage === 'asking') games.remove(id);
    setStage(stage === 'kept' ? 'asking' : 'deleted');
  }

  return (
    <li>
      <p aria-live="polite">
        <b>{gone ? 'Deleted' : game.ok ? gameTitle(game.value.saved) : 'A damaged game'}</b>{' '}
        {game && (
          <span class="muted">{game.ok ? progress(game.value, savedAt) : `It cannot be opened: ${game.message}`}</span>
        )}
      </p>
      {id === playing ? (
        <span class="badge">On the table</span>
      ) : (
        <>
          <button type="button" class="quiet" aria-disabled={gone} onClick={remove}>
            {stage === 'asking' ? 'Delete for good?' : 'Delete'}
          </button>
          {!gone && (
            <button
              type="button"
              onClick={() => (game.ok ? onOpen(id) : download('exoship-game.txt', slot?.text ?? ''))}
            >
              {game.ok ? 'Open' : 'Download'}
            </button>
          )}
        </>
      )}
    </li>
  );
}

export function SavedGames({ playing, onOpen }: Props): JSX.Element {
  const [keys] = useState(games.keys);
  const [count, setCount] = useState(PAGE);
  return (
    <>
      {keys.length === 0 && <p>No game is saved in this browser yet.</p>}
      <ul class="xg-saves">
        {keys.slice(0, count).map((key) => (
          <Entry key={key} id={key} playing={playing} onOpen={onOpen} />
        ))}
      </ul>
      {keys.length > count && (
        <button type="button" onClick={() => setCount(count + PAGE)}>
          Show older games
        </button>
      )}
      <BackupLink />
    </>
  );
}
