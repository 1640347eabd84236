import type { JSX } from 'preact';
import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import { isAlwaysObstructed } from '../../../engine/exogorth/rules/dice.ts';
import type { Point } from '../../../engine/exogorth/rules/table.ts';
import { threatZones } from '../../../engine/exogorth/rules/threat.ts';
import { Notice } from '../../common/Notice.tsx';
import { Paused } from '../../common/Paused.tsx';
import { Board } from '../view/Board.tsx';
import { centreOf } from '../view/camera.ts';
import type { Named } from '../view/labels.ts';
import { markOn } from '../view/pose.ts';
import { drawingOf, shownTable } from './drawing.ts';
import { viewOf } from './edits.ts';
import { handlingOf } from './handling.ts';
import { Side } from './Side.tsx';
import { ThreatKey, ThreatMap } from './ThreatMap.tsx';
import { Toolbar } from './Toolbar.tsx';
import { useWork } from './useWork.ts';
import { targetOf } from './work.ts';
import './calculator.css';

/** With more squadrons than this, or more millimetres to a pixel, only the one in question is named. */
const MOST_NAMES = 6;
const COARSEST_NAMED = 1;

/** A `guest` sits in a rule page: it leaves the address alone, and does not reopen the last scene. */
export function Calculator({ guest = false }: { guest?: boolean }): JSX.Element {
  const root = useRef<HTMLDivElement>(null);
  const showTable = (): void => root.current?.scrollIntoView();
  const working = useWork(guest, showTable);
  const { work, change, undo, redo } = working;
  const [threats, setThreats] = useState(false);

  const table = shownTable(work);
  const target = targetOf(work);
  const diagram = (): HTMLElement => root.current?.querySelector('.gt-surface .gt') as HTMLElement;
  function centre(): Point {
    const { x, y, width, height } = (diagram().firstChild as SVGSVGElement).viewBox.baseVal;
    return centreOf([x, y, width, height]);
  }
  function select(id?: string): void {
    const isSquadron = table.squadrons.some((each) => each.id === id);
    change(() => (isSquadron ? { target: id, picked: undefined } : { picked: { id } }), 'look');
  }
  function onKeyDown(event: KeyboardEvent): void {
    const key = event.ctrlKey || event.metaKey ? event.key.toLowerCase() : '';
    if (!/^[yz]$/.test(key) || (event.target as Element).closest('input:not([type=checkbox]), dialog')) return;
    event.preventDefault();
    (key === 'y' || event.shiftKey ? redo : undo)?.();
  }

  const handling = handlingOf(work, change, select);
  const controls = { ...handling, picture: drawingOf(work, table, handling.selected, working.dragging) };
  const desk = { ...working, controls, centre, diagram, showTable };
  const covered = Boolean(target && isAlwaysObstructed(target));
  // Shading is the dearest part of a frame, and no squadron's position changes it.
  const threatMap = useMemo(
    () => threats && <ThreatMap zones={threatZones(table, covered)} />,
    [threats, table.pieces, table.edition, covered],
  );
  const named: Named = (id, unit) =>
    id === target?.id ||
    id === controls.selected ||
    markOn(controls.picture.marks, id) === 'focus' ||
    (table.squadrons.length <= MOST_NAMES && unit <= COARSEST_NAMED);

  // The button that loaded a guest has gone.
  useLayoutEffect(() => {
    if (guest) diagram().parentElement?.focus({ preventScroll: true });
  }, []);

  // An act is started from far below the table, and carried out on it.
  useLayoutEffect(() => {
    if (work.act) showTable();
  }, [Boolean(work.act)]);

  return (
    <div class="calc" ref={root} onKeyDown={onKeyDown}>
      <Notice message={desk.problem} />
      <div class="calc-layout">
        <div class="calc-main">
          <Paused when={desk.dragging}>
            <Toolbar desk={desk} threats={threats} onThreats={setThreats} />
          </Paused>
          <Board
            {...controls}
            named={named}
            legend={threats ? <ThreatKey /> : undefined}
            underlay={threatMap}
            onFit={() => change(() => ({ view: viewOf(table) }), 'look')}
          />
        </div>
        {/* A grid item's layout cannot be contained, so the side is wrapped. */}
        <div>
          <Side desk={desk} threats={threats} />
        </div>
      </div>
    </div>
  );
}
