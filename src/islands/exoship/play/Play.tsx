import type { JSX } from 'preact';
import { useEffect, useLayoutEffect, useRef, useState } from 'preact/hooks';
import { useFragment } from '../../common/fragment.ts';
import { Notice } from '../../common/Notice.tsx';
import { SavingNotice } from '../../common/SavingNotice.tsx';
import './play.css';
import { Playing } from './Playing.tsx';
import { useSession } from './session.ts';
import type { SheetName } from './Sheet.tsx';
import { Welcome } from './Welcome.tsx';

const NOT_LOADED = 'The menu and replays could not be loaded. Check the connection, and reload the page.';

/** The whole game. An `embedded` one sits in a rule page: it leaves the address alone, and waits for Play. */
export function Play({ embedded = false }: { embedded?: boolean }): JSX.Element {
  const session = useSession(!embedded);
  const { current, fault, setFault } = session;
  const [sheet, setSheet] = useState<SheetName>();
  const [extras, setExtras] = useState<typeof import('./extras.ts')>();
  const needsExtras = !embedded || sheet !== undefined;
  const root = useRef<HTMLDivElement>(null);

  useEffect(() => {
    if (needsExtras) import('./extras.ts').then(setExtras, () => setFault({ message: NOT_LOADED }));
  }, [needsExtras]);

  // A link pasted into this tab must not open behind the menu that made it.
  useFragment(() => setSheet(undefined), !embedded);

  // A newly opened game is brought wholly into view, and takes focus from the button that opened it.
  useLayoutEffect(() => {
    const tapped = navigator.userActivation.isActive;
    // Scrolling inside a frame would also scroll the page that holds it.
    if (!current || (!tapped && window !== top)) return;
    const find = (selector: string): HTMLElement | null | undefined => root.current?.querySelector(selector);
    if (tapped) (find('.xt-target') ?? find('[data-seat], .stepper'))?.focus({ preventScroll: true });
    for (const part of ['.xt-bar', '[role=alert]']) find(part)?.scrollIntoView({ block: 'nearest' });
  }, [current?.serial]);

  return (
    <div class="xg" ref={root}>
      <Notice key={fault} message={fault?.message} />
      <SavingNotice status={current?.status} thing="game">
        Share its link to keep it.
      </SavingNotice>
      {!current ? (
        <Welcome session={session} onSheet={setSheet} />
      ) : current.replay ? (
        extras && <extras.Replay key={current.serial} opening={current} session={session} />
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
