import type { JSX } from 'preact';
import { useEffect, useMemo, useState } from 'preact/hooks';
import { download } from '../../common/download.ts';
import { readStoredText, removeStored } from '../../common/storage.ts';
import { gameTitle } from './game-words.ts';
import type { Game } from '../stored/game.ts';
import { loadGame, savedKeys } from '../stored/saves.ts';

const PAGE = 10;

interface Props {
  /** The key of the game on the table. */
  playing: string | undefined;
  onOpen: (key: string) => void;
}

function progress({ saved, shown: { state } }: Game): string {
  const { ending, round } = state;
  const status = ending ? `${ending.won ? 'Won' : 'Lost'} with ${ending.score}` : `Round ${round}`;
  const time = saved.savedAt && new Date(saved.savedAt).toLocaleString([], { dateStyle: 'medium', timeStyle: 'short' });
  return [status, saved.deck.name, time].filter(Boolean).join(' · ');
}

function Entry({ id, playing, onOpen }: { id: string } & Props): JSX.Element {
  const [stage, setStage] = useState<'kept' | 'asking' | 'deleted'>('kept');
  const game = useMemo(() => loadGame(id), [id]);
  const gone = !game || stage === 'deleted';

  function remove(): void {
    if (stage === 'asking') removeStored(id);
    setStage(stage === 'kept' ? 'asking' : 'deleted');
  }

  return (
    <li>
      <p aria-live="polite">
        <b>{gone ? 'Deleted' : game.ok ? gameTitle(game.value.saved) : 'A damaged game'}</b>{' '}
        {game && <span class="muted">{game.ok ? progress(game.value) : `It cannot be opened: ${game.message}`}</span>}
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
              onClick={() => (game.ok ? onOpen(id) : download('exoship-game.txt', readStoredText(id) ?? ''))}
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
  const [keys, setKeys] = useState<string[]>();
  const [count, setCount] = useState(PAGE);
  // After the first paint, because each game listed is replayed.
  useEffect(() => setKeys(savedKeys()), []);
  return (
    <>
      {keys?.length === 0 && <p>No game is saved in this browser yet.</p>}
      <ul class="xg-saves">
        {keys?.slice(0, count).map((key) => (
          <Entry key={key} id={key} playing={playing} onOpen={onOpen} />
        ))}
      </ul>
      {keys && keys.length > count && (
        <button type="button" onClick={() => setCount(count + PAGE)}>
          Show older games
        </button>
      )}
    </>
  );
}
