import type { JSX } from 'preact';
import { useEffect, useLayoutEffect, useRef, useState } from 'preact/hooks';
import { STANDARD } from '../../../engine/exoship/rules/deal.ts';
import { PLAYING_DECK } from '../../../engine/exoship/rules/playing-deck.ts';
import { dealtGame } from '../stored/game.ts';
import { fromLastPlayed } from './opening.ts';
import './play.css';
import { Playing } from './Playing.tsx';
import { useSession } from './session.ts';
import type { SheetName } from './Sheet.tsx';
import { Welcome } from './Welcome.tsx';

const NOT_LOADED = 'The menu and replays could not be loaded. Check the connection, and reload the page.';
const SAVING_NOTES = {
  failed: 'This game is not being saved: storage is full or blocked. Share its link to keep it.',
  forked: 'Another tab has played on in this game. Your version is now saved separately, so both are kept.',
  saved: undefined,
};

/** The whole game. An `embedded` one sits in a rule page: it leaves the address alone, and waits for Play. */
export function Play({ embedded = false }: { embedded?: boolean }): JSX.Element {
  const session = useSession(!embedded);
  const { current, fault, setFault, open, begin, setWatching } = session;
  const [sheet, setSheet] = useState<SheetName>();
  const [extras, setExtras] = useState<typeof import('./extras.ts')>();
  const needsExtras = !embedded || sheet !== undefined;
  const root = useRef<HTMLDivElement>(null);
  const note = current?.status && SAVING_NOTES[current.status];

  useEffect(() => {
    if (needsExtras) import('./extras.ts').then(setExtras, () => setFault(NOT_LOADED));
  }, [needsExtras]);

  // A link pasted into this tab must not open behind the menu that made it.
  useEffect(() => {
    const close = (): void => setSheet(undefined);
    addEventListener('hashchange', close);
    return () => removeEventListener('hashchange', close);
  }, []);

  // A newly opened game is brought wholly into view, and takes focus from the button that opened it.
  useLayoutEffect(() => {
    const tapped = navigator.userActivation.isActive;
    // Scrolling inside a frame would also scroll the page that holds it.
    if (!current || (!tapped && window !== top)) return;
    const find = (selector: string): HTMLElement | null | undefined => root.current?.querySelector(selector);
    if (tapped) (find('.xt-target') ?? find('[data-seat], .stepper'))?.focus({ preventScroll: true });
    for (const part of ['.xt-bar', '[role=alert]']) find(part)?.scrollIntoView({ block: 'nearest' });
  }, [current?.serial]);

  function resumeOrDeal(): void {
    const last = fromLastPlayed();
    if (last?.ok) open(last);
    else begin(dealtGame(PLAYING_DECK, STANDARD));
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
        extras && (
          <extras.Replay key={current.serial} game={current.game} onBegin={begin} onLeave={() => setWatching(false)} />
        )
      ) : (
        <Playing key={current.serial} game={current.game} session={session} onMenu={() => setSheet('menu')} />
      )}
      <p class="muted">
        The built-in cards are our own stand-ins. The real ExoShip is published by{' '}
        <a href="https://weheart.games/exoship/">We Heart Games</a>.
      </p>
      {sheet && extras && <extras.Sheet name={sheet} session={session} onChange={setSheet} />}
    </div>
  );
}
