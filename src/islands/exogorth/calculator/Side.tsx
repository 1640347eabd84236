import type { JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { DEFAULT_TACTICS } from '../../../engine/exogorth/rules/odds.ts';
import { Paused } from '../../common/Paused.tsx';
import { SavingNotice } from '../../common/SavingNotice.tsx';
import type { Desk } from './desk.ts';
import { EditPanel } from './EditPanel.tsx';
import { Headline } from './Headline.tsx';
import { Log } from './Log.tsx';
import { PhasePanel, StopPhase } from './PhasePanel.tsx';
import { PlayPanel } from './PlayPanel.tsx';
import { SafeSpot } from './SafeSpot.tsx';
import { Settings } from './Settings.tsx';
import { SharePanel } from './SharePanel.tsx';
import { Tabs, type Tab } from './Tabs.tsx';
import { TrialPanel } from './TrialPanel.tsx';
import { VerdictPanel } from './VerdictPanel.tsx';

/** All that goes beside the table: the verdict and its tabs, or the act under way. */
export function Side({ desk, threats }: { desk: Desk; threats: boolean }): JSX.Element {
  const { work, dragging } = desk;
  const { act } = work;
  const side = useRef<HTMLDivElement>(null);
  const [tab, setTab] = useState<Tab>('Verdict');
  const [tactics, onTactics] = useState(DEFAULT_TACTICS);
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
      {!act && <Headline {...desk} />}
      <Paused when={dragging && !act}>
        <SavingNotice status={desk.saving} thing="scene">
          Use Share to keep it.
        </SavingNotice>
        {!act && threats && <SafeSpot {...desk} />}
        {act?.kind === 'phase' && <PhasePanel {...desk} act={act} tactics={tactics} />}
        {act && act.kind !== 'phase' && <TrialPanel {...desk} trial={act} />}
        <Log log={work.log} />
        {act?.kind === 'phase' && <StopPhase {...desk} act={act} />}
        {!act && <Tabs shown={tab} onShow={setTab} />}
      </Paused>
      {shown === 'Verdict' && <VerdictPanel {...desk} {...{ tactics, onTactics, swapped, onSwap }} />}
      {shown === 'Edit' && <EditPanel {...desk} />}
      {shown === 'Play' && <PlayPanel {...desk} />}
      {shown === 'Share' && <SharePanel {...desk} />}
      <Paused when={dragging}>
        {!act && <Settings {...desk} />}
        <p class="muted">
          The scene is a model: our outlines only approximate the real tokens, and ship bases have no shield dials.
          Measure close calls on the table.
        </p>
      </Paused>
    </div>
  );
}
