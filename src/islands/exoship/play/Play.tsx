import type { JSX } from 'preact';
import { useEffect, useLayoutEffect, useRef, useState } from 'preact/hooks';
import { useFragment } from '../../common/fragment.ts';
import { Notice } from '../../common/Notice.tsx';
import { SavingNotice } from '../../common/SavingNotice.tsx';
import { games } from '../stored/saves.ts';
import '../table/table.css';
import './ending.css';
import { EXTRAS, TABLE } from './parts.ts';
import './play.css';
import { useSession } from './session.ts';
import type { SheetName } from './Sheet.tsx';
import { Welcome } from './Welcome.tsx';

/** The whole game. An `embedded` one sits in a rule page: it leaves the address alone, and waits for Play. */
export function Play({ embedded = false }: { embedded?: boolean }): JSX.Element {
  const session = useSession(!embedded);
  const { current, fault } = session;
  const [sheet, setSheet] = useState<SheetName>();
  const [hasPlayed, setHasPlayed] = useState(false);
  const { code: table, fault: noTable } = TABLE.use(current !== undefined, !embedded);
  // A game on its own page has them before its first tap. An embedded one waits until they are about to be used.
  const wantsExtras = current ? !embedded || current.replay || current.game.shown.state.ending : hasPlayed;
  const { code: extras, fault: noExtras } = EXTRAS.use(Boolean(sheet ?? wantsExtras), !embedded);
  const isReady = current && (current.replay ? extras : table) !== undefined;
  const root = useRef<HTMLDivElement>(null);

  useEffect(() => setHasPlayed(games.keys().length > 0), []);

  // A link pasted into this tab must not open behind the menu that made it.
  useFragment(() => setSheet(undefined), !embedded);

  // A newly opened game is brought wholly into view, and takes focus from the button that opened it.
  useLayoutEffect(() => {
    const tapped = navigator.userActivation.isActive;
    // Scrolling inside a frame would also scroll the page that holds it.
    if (!isReady || (!tapped && window !== top)) return;
    const find = (selector: string): HTMLElement | null | undefined => root.current?.querySelector(selector);
    if (tapped) (find('.xt-target') ?? find('[data-seat], .stepper'))?.focus({ preventScroll: true });
    for (const part of ['.xt-bar', '[role=alert]']) find(part)?.scrollIntoView({ block: 'nearest' });
  }, [current?.serial, isReady]);

  return (
    <div class="xg" ref={root}>
      <Notice key={fault} message={fault?.message ?? noTable ?? noExtras} />
      <SavingNotice status={current?.status} thing="game">
        Share its link to keep it.
      </SavingNotice>
      {!isReady ? (
        <Welcome session={session} hasPlayed={hasPlayed} onSheet={setSheet}>
          {extras && !current && <extras.Tally />}
        </Welcome>
      ) : current.replay ? (
        extras && <extras.Replay key={current.serial} opening={current} session={session} />
      ) : (
        table && (
          <table.Playing
            key={current.serial}
            game={current.game}
            session={session}
            extras={extras}
            onMenu={() => setSheet('menu')}
          />
        )
      )}
      <p class="muted">
        The built-in cards are our own stand-ins. The real ExoShip is published by{' '}
        <a href="https://weheart.games/exoship/">We Heart Games</a>.
      </p>
      {sheet && extras && <extras.Sheet name={sheet} session={session} onChange={setSheet} />}
    </div>
  );
}
