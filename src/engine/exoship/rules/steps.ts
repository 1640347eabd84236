// The steps of a round that need no decision.
import { GENERATIONS } from './deck.ts';
import { beginText } from './effects.ts';
import type { Log } from './events.ts';
import { cardAt, cardsIn, crewCount, riftCount, riftPoints, YOUNG } from './grid.ts';
import { dealYoung, discard } from './operations.ts';
import { deployRing } from './ring.ts';
import { ACTIONS_PER_ROUND, FULL_CREW, POINTS_TO_WIN } from './constants.ts';
import { endingOf, type Ending } from './score.ts';
import { lastRound, stopAt, type Card, type Draft, type Setup, type State, type Step } from './state.ts';
import { runSuspicion } from './suspicion.ts';
import { shieldOf } from './targets.ts';

const NO_CARDS: readonly Card[] = [];

function finish(draft: Draft, log: Log, rule: Ending['rule']): void {
  draft.ending = endingOf(draft, rule);
  log?.({ type: 'game-ended', rule, ending: draft.ending });
}

export function isLostAtMariposa(state: State): boolean {
  return (
    state.destination === 'mariposa' && state.ship > state.timeline.length && !state.deck.readings.lastRoundAtMariposa
  );
}

export function checkArrival(draft: Draft, log: Log): void {
  if (isLostAtMariposa(draft)) finish(draft, log, 'lose-mariposa');
}

function advance(draft: Draft, log: Log): Step {
  if (draft.round === 1) {
    log?.({ type: 'move-skipped', rule: 'first-round' });
    return 'event-text';
  }
  draft.ship++;
  log?.({ type: 'advanced', rule: 'advance' });
  checkArrival(draft, log);
  return draft.ending ? 'advance' : 'births';
}

function bury(draft: Draft, log: Log, early: boolean): void {
  const cards = draft.dead;
  if (cards.length === 0) return;
  const stack = draft.stack.slice();
  for (const { founder } of cards) stack.push(founder);
  draft.stack = stack;
  draft.dead = NO_CARDS;
  log?.({ type: 'buried', rule: 'deaths', cards, early });
}

function births(draft: Draft, log: Log): void {
  const elders = cardsIn(draft.grid, 0);
  draft.dead = elders;
  draft.grid = [cardsIn(draft.grid, 1), cardsIn(draft.grid, YOUNG), NO_CARDS];
  log?.({ type: 'aged', rule: 'births' });
  for (const { founder: heirOf, rift } of elders) {
    if (draft.stack.length === 0) bury(draft, log, true);
    const founder = dealYoung(draft, rift);
    if (founder !== undefined) log?.({ type: 'born', rule: 'births', founder, rift, heirOf });
  }
}

function refill(draft: Draft, log: Log): void {
  if (crewCount(draft.grid) >= FULL_CREW) return log?.({ type: 'crew-full', rule: 'refill' });
  while (crewCount(draft.grid) < FULL_CREW) {
    const founder = dealYoung(draft, false);
    if (founder === undefined) return;
    log?.({ type: 'refilled', rule: 'refill', founder });
  }
}

function diagram(draft: Draft, log: Log): void {
  const generation = stopAt(draft, draft.ship).diagram;
  if (!generation) return;
  const column = GENERATIONS.indexOf(generation);
  const top = cardAt(draft.grid, column, 0);
  if (!top?.rift) return log?.({ type: 'diagram-missed', rule: 'event-diagram', column });
  const shield = shieldOf(draft, top.founder, 'diagram');
  if (shield === undefined) discard(draft, log, top.founder, 'event-diagram');
  else log?.({ type: 'shielded', rule: 'abilities', founder: top.founder, by: [shield] });
}

export function isFreeSwayDue({ step, grid }: Setup): boolean {
  return step === 'free-sway' && riftCount(grid) === 0 && crewCount(grid) > 0;
}

function endRound(draft: Draft, log: Log): void {
  const toAxios = draft.destination === 'axios';
  if (toAxios && riftPoints(draft) >= POINTS_TO_WIN) return finish(draft, log, 'win');
  if (draft.round === lastRound(draft)) return finish(draft, log, toAxios ? 'lose-axios' : 'lose-mariposa');
  log?.({ type: 'round-ended', rule: 'win' });
  draft.round++;
  draft.actionsLeft = ACTIONS_PER_ROUND;
  draft.step = 'advance';
}

/** Runs the step that is about to begin. Card text may stop part-way, for the player. */
export function runStep(draft: Draft, log: Log): void {
  switch (draft.step) {
    case 'advance':
      draft.step = advance(draft, log);
      break;
    case 'births':
      births(draft, log);
      draft.step = 'deaths';
      break;
    case 'deaths':
      bury(draft, log, false);
      draft.step = 'refill';
      break;
    case 'refill':
      refill(draft, log);
      draft.step = 'event-text';
      break;
    case 'event-text':
      log?.({ type: 'card-read', rule: draft.ship === 0 && draft.origin === 'mars' ? 'origin-mars' : 'event-text' });
      beginText(draft, log, null);
      break;
    case 'event-diagram':
      diagram(draft, log);
      draft.step = 'free-sway';
      break;
    case 'free-sway':
      draft.step = 'actions';
      log?.({ type: 'actions-begun', rule: 'two-actions' });
      break;
    case 'suspicion':
      runSuspicion(draft, log);
      draft.step = 'round-end';
      break;
    case 'round-end':
      endRound(draft, log);
  }
  deployRing(draft, log);
}
