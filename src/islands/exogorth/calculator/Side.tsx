import type { JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { DEFAULT_TACTICS } from '../../../engine/exogorth/rules/odds.ts';
import { Paused } from '../../common/Paused.tsx';
import { AddTray } from './AddTray.tsx';
import type { Desk } from './desk.ts';
import { Headline } from './Headline.tsx';
import type { Extras } from './later.ts';
import { Tabs, type Tab } from './Tabs.tsx';
import { VerdictPanel } from './VerdictPanel.tsx';

interface Props {
  desk: Desk;
  extras?: Extras;
  threats: boolean;
  tab: Tab;
  onTab: (tab: Tab) => void;
}

/** All that goes under or beside the table: the tray, the verdict, and the tabs or the act under way. */
export function Side({ desk, extras, threats, tab, onTab }: Props): JSX.Element {
  const { work, dragging } = desk;
  const side = useRef<HTMLDivElement>(null);
  const [tactics, onTactics] = useState(DEFAULT_TACTICS);
  const [swapped, onSwap] = useState(false);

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

  const Panel = extras && tab !== 'Verdict' && extras[`${tab}Panel`];
  return (
    <div class="calc-side" ref={side} tabIndex={-1}>
      {work.act && extras ? (
        <extras.ActPanel {...desk} act={work.act} tactics={tactics} />
      ) : (
        <>
          <Paused when={dragging}>
            <AddTray {...desk} onAdded={() => onTab('Edit')} />
          </Paused>
          <Headline {...desk}>{extras && <extras.ShipDamage table={work.table} />}</Headline>
          <Paused when={dragging}>
            <Tabs shown={tab} onShow={onTab} />
            {threats && extras && tab === 'Verdict' && <extras.SafeSpot {...desk} />}
          </Paused>
          {tab === 'Verdict' && <VerdictPanel {...desk} {...{ extras, tactics, onTactics, swapped, onSwap }} />}
          {Panel && <Panel {...desk} />}
        </>
      )}
    </div>
  );
}
