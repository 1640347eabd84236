import type { JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { success } from '../../../engine/common/result.ts';
import { STANDARD } from '../../../engine/exoship/deal.ts';
import { PLAYING_DECK } from '../../../engine/exoship/playing-deck.ts';
import { withBase } from '../../common/base.ts';
import { Dialog } from '../../common/Dialog.tsx';
import { dealtGame } from './dealing.ts';
import { retryOf, type NewGame } from './game.ts';
import { HowToPlay } from './HowToPlay.tsx';
import { Log } from './Log.tsx';
import { Menu, type MenuItem } from './Menu.tsx';
import { NewGameDialog } from './NewGameDialog.tsx';
import { fromLastPlayed, fromSave } from './opening.ts';
import './play.css';
import { Playing } from './Playing.tsx';
import { Replay } from './Replay.tsx';
import { SavedGames } from './SavedGames.tsx';
import { useSession } from './session.ts';
import { Welcome } from './Welcome.tsx';

const SAVING_NOTES = {
  failed:
    'This game is not being saved: storage is full or blocked. Share its link to keep it.',
  forked: 'Another tab has played on in this game. Your version is now saved separately, so both are kept.',
  saved: undefined,
};

type Sheet = MenuItem | 'menu';

/** The whole game. An `embedded` one sits in a rule page: it leaves the address alone, and waits for Play. */
export function Play({ embedded = false }: { embedded?: boolean }): JSX.Element {
  const session = useSession(!embedded);
  const { current, fault, open } = session;
  const [sheet, setSheet] = useState<Sheet>();
  const root = useRef<HTMLDivElement>(null);
  const note = current?.status && SAVING_NOTES[current.status];
  // A dialog reports its closing late, by which time another may be open.
  const closer = (closed: Sheet) => () => setSheet((shown) => (shown === closed ? undefined : shown));

  // A newly opened game is brought wholly into view, and takes focus from the button that opened it.
  useLayoutEffect(() => {
    const tapped = navigator.userActivation.isActive;
    // Scrolling inside a frame would also scroll the page that holds it.
    if (!current || (!tapped && window !== top)) return;
    const find = (selector: string): HTMLElement | null | undefined => root.current?.querySelector(selector);
    if (tapped) (find('.xt-target') ?? find('[data-seat], .stepper'))?.focus({ preventScroll: true });
    for (const part of ['.xt-bar', '[role=alert]'])
      find(part)?.scrollIntoView({ block: 'nearest' });
  }, [current?.serial]);

  function begin(game: NewGame): void {
    setSheet(undefined);
    session.begin(game);
  }

  function resumeOrDeal(): void {
    const last = fromLastPlayed();
    if (last?.ok) open(last);
    else begin(dealtGame(PLAYING_DECK, STANDARD));
  }

  function choose(item: MenuItem): void {
    setSheet(item);
    if (current && item === 'retry') begin(retryOf(current.game.saved));
    if (current && item === 'replay') open(success({ ...current, replay: true }));
  }

  return (
    <div class="xg" ref={root}>
      <div role="alert">
        {fault && <p class="notice bad">{fault}</p>}
        {note && <p class="notice warn">{note}</p>}
      </div>
      {!current ? (
        <Welcome
          onPlay={resumeOrDeal}
          onBegin={begin}
          onOptions={() => setSheet('new')}
          onSaved={() => setSheet('saves')}
        />
      ) : current.replay ? (
        <Replay
          key={current.serial}
          game={current.game}
          onBegin={begin}
          onLeave={() => open(success({ ...current, replay: false }))}
        />
      ) : (
        <Playing key={current.serial} game={current.game} session={session} onMenu={() => setSheet('menu')} />
      )}
      <p class="muted">
        The built-in cards are our own stand-ins. The real ExoShip is published by{' '}
        <a href="https://weheart.games/exoship/">We Heart Games</a>.
      </p>
      {sheet === 'menu' && current && <Menu saved={current.game.saved} onChoose={choose} onClose={closer('menu')} />}
      {sheet === 'log' && current && <Log game={current.game} onClose={closer('log')} />}
      {sheet === 'new' && (
        <NewGameDialog unsaved={current?.status === 'failed'} onBegin={begin} onClose={closer('new')} />
      )}
      {sheet === 'saves' && (
        <SavedGames
          playing={current?.slot?.key}
          onOpen={(key) => {
            setSheet(undefined);
            open(fromSave(key));
          }}
          onClose={closer('saves')}
        />
      )}
      {sheet === 'help' && (
        <Dialog title="How to play" onClose={closer('help')}>
          <HowToPlay />
          <p>
            Tap a founder to see what they can do. Tap a timeline card or the stack to read both its faces. Before you
            end a round, tags show whom Suspicion, ageing and the next diagram would take.
          </p>
          <a href={withBase('/exoship/')}>Read the full rules</a>
        </Dialog>
      )}
    </div>
  );
}
