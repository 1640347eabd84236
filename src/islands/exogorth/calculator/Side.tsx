import type { JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { DEFAULT_TACTICS } from '../../../engine/exogorth/rules/odds.ts';
import type { Point } from '../../../engine/exogorth/rules/table.ts';
import { Paused } from '../../common/Paused.tsx';
import type { BoardControls } from '../view/controls.ts';
import { EditPanel } from './EditPanel.tsx';
import { Headline } from './Headline.tsx';
import { Log } from './Log.tsx';
import { PhasePanel } from './PhasePanel.tsx';
import { PlayPanel } from './PlayPanel.tsx';
import { SafeSpot } from './SafeSpot.tsx';
import { Settings } from './Settings.tsx';
import { SharePanel } from './SharePanel.tsx';
import { Tabs, type Tab } from './Tabs.tsx';
import { TrialPanel } from './TrialPanel.tsx';
import type { Desk } from './useWork.ts';
import { VerdictPanel } from './VerdictPanel.tsx';
import { targetOf } from './work.ts';

interface Props {
  desk: Desk;
  controls: BoardControls;
  threats: boolean;
  select: (id: string) => void;
  /** The middle of what is in view, and the element that draws it. */
  centre: () => Point;
  diagram: () => HTMLElement;
  showTable: () => void;
}

/** All that goes beside the table: the verdict and its tabs, or the act under way. */
export function Side({ desk, controls, threats, select, centre, diagram, showTable }: Props): JSX.Element {
  const { work, change, unsaved, dragging } = desk;
  const { table, act } = work;
  const target = targetOf(work);
  const panel = { work, change };
  const side = useRef<HTMLDivElement>(null);
  const [tab, setTab] = useState<Tab>('Verdict');
  const [tactics, setTactics] = useState(DEFAULT_TACTICS);
  const [swapped, onSwap] = useState(false);
  const shown = !act && tab;

  // Many buttons go when they are pressed; the keyboard must not fall back to the top of the page.
  const hadFocus = side.current?.contains(document.activeElement);
  useLayoutEffect(() => {
    if (hadFocus && document.activeElement === document.body) side.current?.focus({ preventScroll: true });
  });

  // A changing verdict would otherwise lay out the whole page again in the middle of a drag.
  useLayoutEffect(() => {
    const element = side.current as HTMLDivElement;
    element.style.cssText = dragging ? `height:${element.offsetHeight}px;contain:size layout` : '';
  }, [dragging]);

  return (
    <div class="calc-side" ref={side} tabIndex={-1}>
      {!act && <Headline table={table} target={target} />}
      <Paused when={dragging && !act}>
        {!act && threats && <SafeSpot {...panel} />}
        {unsaved && (
          <p class="notice warn">
            This scene is not being saved: the browser’s storage is full or blocked. Use Share to keep it.
          </p>
        )}
        {act?.kind === 'phase' && (
          <PhasePanel phase={act.phase} record={act.record} tactics={tactics} change={change} />
        )}
        {act && act.kind !== 'phase' && <TrialPanel {...panel} trial={act} controls={controls} />}
        <Log log={work.log} />
        {act?.kind === 'phase' && (
          <button type="button" class="quiet" onClick={() => change(() => ({ act: undefined }))}>
            Stop the phase here
          </button>
        )}
        {!act && <Tabs shown={tab} onShow={setTab} />}
      </Paused>
      {shown === 'Verdict' && (
        <VerdictPanel
          table={table}
          target={target}
          note={work.note}
          dragging={dragging}
          select={select}
          assumed={{ tactics, onTactics: setTactics, swapped, onSwap }}
        />
      )}
      {shown === 'Edit' && <EditPanel {...panel} controls={controls} />}
      {shown === 'Play' && (
        <PlayPanel {...panel} selected={controls.selected} select={select} centre={centre} showTable={showTable} />
      )}
      {shown === 'Share' && <SharePanel {...panel} diagram={diagram} />}
      <Paused when={dragging}>
        {!act && <Settings {...panel} />}
        <p class="muted">
          The scene is a model: our outlines only approximate the real tokens, and ship bases have no shield dials.
          Measure close calls on the table.
        </p>
      </Paused>
    </div>
  );
}
