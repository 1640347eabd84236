// What the player should know before committing to a move.
import type { Beat, Outcome } from './events.ts';
import { inPlay, seatOf } from './grid.ts';
import { legalMoves } from './moves.ts';
import { apply } from './play.ts';
import type { Ending } from './score.ts';
import { lastRound, type FounderId, type State } from './state.ts';

/** Bounds the work on a deck whose event text has very many ways to be carried out. */
const MAX_BRANCHES = 200;

/** What would follow if the Action phase ended now. It names only founders now in play, so it gives no card away. */
export interface Forecast {
  suspicion: FounderId[];
  /** The elders, of either side, who would die in the next Move phase. */
  ageing: FounderId[];
  /** Whom the next diagram would discard, after at least one way of settling that event's text. */
  diagram: FounderId[];
  /** Set if the game would end before the next event. */
  ending: Ending | null;
}

/** Undefined outside the Action phase, or while card text is waiting. */
export function forecast(state: State): Forecast | undefined {
  const ended = apply(state, { type: 'end' });
  if (!ended.ok) return undefined;
  const found = { suspicion: new Set<FounderId>(), ageing: new Set<FounderId>(), diagram: new Set<FounderId>() };
  let ending: Ending | null = null;
  let branches = 0;

  function follow({ state: reached, beats }: Outcome, present: FounderId[]): void {
    let staying = present;
    for (const { event, state: then } of beats) {
      if (event.type === 'game-ended') ending = event.ending;
      if (event.type === 'aged') for (const { founder } of then.dead) found.ageing.add(founder);
      if (event.type === 'discarded' && staying.includes(event.founder)) {
        if (event.rule === 'suspicion') found.suspicion.add(event.founder);
        if (event.rule === 'event-diagram') found.diagram.add(event.founder);
      }
      staying = staying.filter((founder) => seatOf(then.grid, founder));
    }
    if (reached.step === 'free-sway' || reached.step === 'actions') return;
    for (const move of legalMoves(reached)) {
      if ((move.type !== 'choose' && move.type !== 'continue') || branches++ > MAX_BRANCHES) continue;
      const next = apply(reached, move);
      if (next.ok) follow(next, staying);
    }
  }

  follow(ended, inPlay(state.grid));
  return { suspicion: [...found.suspicion], ageing: [...found.ageing], diagram: [...found.diagram], ending };
}

/** The last round whose Action phase can still turn the ship from Mariposa. */
export function lastRoundToTurn(state: State): number {
  return lastRound(state) - (state.deck.readings.lastRoundAtMariposa ? 0 : 1);
}

/** Whether these events uncovered a card of the stack. */
export function revealsCard(before: State, beats: readonly Beat[]): boolean {
  const hidden = before.stack.slice(1);
  return beats.some(({ state }) => hidden.some((founder) => founder === state.stack[0]));
}
