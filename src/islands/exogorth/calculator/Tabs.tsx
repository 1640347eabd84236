import type { JSX } from 'preact';

const TABS = ['Verdict', 'Edit', 'Play', 'Share'] as const;
export type Tab = (typeof TABS)[number];

export function Tabs({ shown, onShow }: { shown: Tab; onShow: (tab: Tab) => void }): JSX.Element {
  return (
    <div class="calc-tabs" role="group" aria-label="Panel">
      {TABS.map((tab) => (
        <button type="button" aria-pressed={tab === shown} onClick={() => onShow(tab)}>
          {tab}
        </button>
      ))}
    </div>
  );
}
