import type { Readings } from '../rules/deck.ts';

interface Switch {
  label: string;
  rule: string;
  on: boolean;
  /** What changes when it is set on or off. */
  set: (on: boolean) => Partial<Readings>;
}

/** A tick box for each switchable reading. All are off for ours. */
export function switchesOf({ suspicionReach, suspicionRepeats, lastRoundAtMariposa }: Readings): Switch[] {
  return [
    {
      label: 'Suspicion reaches along the whole row or column',
      rule: 'suspicion',
      on: suspicionReach === 'whole-line',
      set: (on) => ({ suspicionReach: on ? 'whole-line' : 'one-cell' }),
    },
    {
      label: 'Suspicion strikes again after cards shift up',
      rule: 'suspicion',
      on: suspicionRepeats,
      set: (on) => ({ suspicionRepeats: on }),
    },
    {
      label: 'A last round is played at Mariposa',
      rule: 'lose-mariposa',
      on: lastRoundAtMariposa,
      set: (on) => ({ lastRoundAtMariposa: on }),
    },
  ];
}
