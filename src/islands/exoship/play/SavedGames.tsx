import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { releasedName } from '../../../engine/exoship/formats/record-short.ts';
import { BackupLink } from '../../common/BackupLink.tsx';
import { download } from '../../common/download.ts';
import { gameTitle, standing } from './game-words.ts';
import type { Game } from '../stored/game.ts';
import { games } from '../stored/saves.ts';
import { Tally } from './Tally.tsx';

const PAGE = 10;

interface Props {
  /** The key of the game on the table. */
  playing: string | undefined;
  onOpen: (key: string) => void;
}

function progress({ saved, shown: { state } }: Game, savedAt: number): string {
  const time = savedAt && new Date(savedAt).toLocaleString([], { dateStyle: 'medium', timeStyle: 'short' });
  return [standing(state), !releasedName(saved.deck) && saved.deck.name, time].filter(Boolean).join(' · ');
}

function Entry({
  id,
  playing,
  onOpen,
  onDeleted,
}: { id: string; onDeleted: (key: string) => void } & Props): JSX.Element {
  const [stage, setStage] = useState<'kept' | 'asking' | 'deleted'>('kept');
  const { value: game, slot, savedAt = 0 } = useMemo(() => games.read(id), [id]) ?? {};
  const gone = !game || stage === 'deleted';

  function remove(): void {
    setStage(stage === 'kept' ? 'asking' : 'deleted');
    if (stage !== 'asking') return;
    games.remove(id);
    onDeleted(id);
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
  const [deleted, setDeleted] = useState<string>();
  return (
    <>
      {keys.length === 0 && <p>No game is saved in this browser yet.</p>}
      <Tally revision={deleted} />
      <ul class="xg-saves">
        {keys.slice(0, count).map((key) => (
          <Entry key={key} id={key} playing={playing} onOpen={onOpen} onDeleted={setDeleted} />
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
