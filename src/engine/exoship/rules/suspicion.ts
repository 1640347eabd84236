import type { Log } from './events.ts';
import { crewCount, pointedAt, seats, YOUNG } from './grid.ts';
import { discard } from './operations.ts';
import type { Draft, FounderId, State } from './state.ts';
import { shieldOf } from './targets.ts';

export interface Watch {
  founder: FounderId;
  /** The Directorate founders whose arrows reach them. */
  by: FounderId[];
}

/** The Rift founders under a Directorate arrow, in reading order. */
export function watched(state: State): Watch[] {
  const all = seats(state.grid);
  const reach = state.deck.readings.suspicionReach === 'one-cell' ? 1 : Math.max(YOUNG, crewCount(state.grid));
  const watches: Watch[] = [];
  for (const seat of all) {
    if (seat.card.rift) continue;
    for (let distance = 1; distance <= reach; distance++) {
      const seen = pointedAt(state, seat, distance);
      if (!seen?.rift) continue;
      const known = watches.find(({ founder }) => founder === seen.founder);
      if (known) known.by.push(seat.card.founder);
      else watches.push({ founder: seen.founder, by: [seat.card.founder] });
    }
  }
  if (watches.length < 2) return watches;
  const order = ({ founder }: Watch): number => all.findIndex(({ card }) => card.founder === founder);
  return watches.sort((one, other) => order(one) - order(other));
}

/** One pass: all the watched go together. Answers whether anyone went. */
function sweep(draft: Draft, log: Log, watches: readonly Watch[]): boolean {
  const taken = watches.filter(({ founder }) => {
    const shield = shieldOf(draft, founder, 'suspicion');
    if (shield !== undefined) log?.({ type: 'shielded', rule: 'abilities', founder, by: [shield] });
    return shield === undefined;
  });
  for (const { founder, by } of taken) discard(draft, log, founder, 'suspicion', by);
  return taken.length > 0;
}

export function runSuspicion(draft: Draft, log: Log): void {
  let watches = watched(draft);
  if (watches.length === 0) return log?.({ type: 'no-suspicion', rule: 'suspicion' });
  while (sweep(draft, log, watches) && draft.deck.readings.suspicionRepeats) watches = watched(draft);
}
