import type { JSX } from 'preact';
import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import { isAlwaysObstructed } from '../../../engine/exogorth/rules/dice.ts';
import { Notice } from '../../common/Notice.tsx';
import { Paused } from '../../common/Paused.tsx';
import { SavingNotice } from '../../common/SavingNotice.tsx';
import { Board } from '../view/Board.tsx';
import type { Named } from '../view/labels.ts';
import { markOn } from '../view/pose.ts';
import { bringIntoView } from './diagram.ts';
import { drawingOf, sightOverlay } from './drawing.ts';
import { viewOf } from './edits.ts';
import { layoutHandling } from './handling.ts';
import { later } from './later.ts';
import { OPENING_SCENE } from './opening.ts';
import { Side } from './Side.tsx';
import type { Tab } from './Tabs.tsx';
import { Toolbar } from './Toolbar.tsx';
import { useWork } from './use-work.ts';
import { targetOf } from './work.ts';
import './calculator.css';
import './panels.css';

/** With more squadrons than this, or more millimetres to a pixel, only the one in question is named. */
const MOST_NAMES = 6;
const COARSEST_NAMED = 1.2;

/** A `guest` sits in a rule page: it leaves the address alone, and does not reopen the last scene. */
export function Calculator({ guest = false }: { guest?: boolean }): JSX.Element {
  const root = useRef<HTMLDivElement>(null);
  const diagram = (): HTMLElement => root.current?.querySelector('.gt-surface .gt') as HTMLElement;
  const showTable = (): void => bringIntoView(root.current as HTMLElement);
  const working = useWork(guest, showTable);
  const { work, change, undo, redo, dragging } = working;
  const { act } = work;
  const [threats, setThreats] = useState(false);
  const [listing, setListing] = useState(false);
  const [tab, setTab] = useState<Tab>('Verdict');
  const { code: extras, fault } = later.use(
    threats || listing || tab !== 'Verdict' || work.table !== OPENING_SCENE.table,
    !guest,
  );

  // After the render, because a dialog that closes in it hands the focus back. The button that loaded a guest has gone.
  const wantsFocus = useRef(guest);
  useLayoutEffect(() => {
    if (wantsFocus.current) diagram().parentElement?.focus({ preventScroll: true });
    wantsFocus.current = false;
  });
  useLayoutEffect(() => {
    if (guest || act || tab === 'Play') showTable();
    if (act) setTab('Play');
  }, [act?.kind]);

  function onKeyDown(event: KeyboardEvent): void {
    const key = event.ctrlKey || event.metaKey ? event.key.toLowerCase() : '';
    if (!/^[yz]$/.test(key) || (event.target as Element).closest('input:not([type=checkbox]), dialog')) return;
    event.preventDefault();
    (key === 'y' || event.shiftKey ? redo : undo)?.();
  }

  const target = targetOf(work);
  const handling = act && extras ? extras.actHandling(work.table, act, change) : layoutHandling(work, change);
  // A save or a change of tab leaves the drawing as it is, and so its labels need no placing.
  const { table, picture, named } = useMemo(() => {
    const [table, overlay] =
      act && extras
        ? [extras.shownTable(work.table, act), extras.actOverlay(work.table, act)]
        : [work.table, sightOverlay(work, dragging)];
    const named: Named = (id, unit) =>
      id === target?.id ||
      id === handling.selected ||
      markOn(overlay.marks, id) === 'focus' ||
      (table.squadrons.length <= MOST_NAMES && unit <= COARSEST_NAMED);
    return { table, named, picture: drawingOf({ ...work, table }, overlay, handling.selected, dragging) };
  }, [work, act && extras, dragging]);
  const controls = { ...handling, picture };
  const desk = { ...working, controls, diagram, showTable, focusTable: () => void (wantsFocus.current = true) };
  const covered = Boolean(target && isAlwaysObstructed(target));
  // Shading is the dearest part of a frame, and no squadron's position changes it.
  const threatMap = useMemo(
    () => threats && extras && <extras.ThreatMap zones={extras.threatZones(table, covered)} />,
    [threats, extras, table.pieces, table.edition, covered],
  );

  return (
    <div class="calc" ref={root} onKeyDown={onKeyDown}>
      <Notice message={desk.problem ?? fault} />
      <SavingNotice status={desk.saving?.status} thing="scene">
        Use Share to keep it.
      </SavingNotice>
      <div class="calc-layout">
        <div class="calc-main">
          <Paused when={dragging}>
            <Toolbar desk={desk} threats={threats} onThreats={setThreats} onScenes={() => setListing(true)} />
          </Paused>
          <Board
            {...controls}
            named={named}
            legend={threats && extras ? <extras.ThreatKey /> : null}
            underlay={threatMap}
            onFit={() => change(() => ({ view: viewOf(table) }), 'look')}
          />
        </div>
        {/* A grid item's layout cannot be contained, so the side is wrapped. */}
        <div>
          <Side desk={desk} extras={extras} threats={threats} tab={tab} onTab={setTab} />
        </div>
      </div>
      {listing && extras && <extras.ScenesDialog {...desk} onClose={() => setListing(false)} />}
    </div>
  );
}
