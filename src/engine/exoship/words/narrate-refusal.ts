import { effectText } from './card-text.ts';
import type { Refusal } from '../rules/events.ts';
import { pointedAt, seatOf } from '../rules/grid.ts';
import type { ShipLine } from './narrate.ts';
import { pendingEffect, type State } from '../rules/state.ts';

function reason(state: State, { code, founder = -1 }: Refusal): string {
  const name = state.deck.founders[founder]?.name ?? 'That founder';
  const effect = pendingEffect(state);
  const text = effect ? `“${effectText(effect)}”` : '';
  switch (code) {
    case 'game-over':
      return 'The game is over.';
    case 'not-in-play':
      return `${name} is not in play.`;
    case 'not-action-phase':
      return 'Actions are taken only in the Action phase.';
    case 'free-sway-first':
      return 'Nobody is Rift. First sway the lowest-rank founder of a generation.';
    case 'no-free-sway':
      return 'The free sway comes only at the start of the Action phase, and only if nobody is Rift.';
    case 'not-lowest':
      return `${name} is not the lowest-rank founder of their generation.`;
    case 'no-actions-left':
      return 'Both of this round’s actions are spent.';
    case 'swayer-not-rift':
      return `${name} is Directorate. Only a Rift founder can sway.`;
    case 'not-pointed-at': {
      const seat = seatOf(state.grid, founder);
      const target = state.deck.founders[(seat && pointedAt(state, seat))?.founder ?? -1];
      return `${name}’s arrow reaches only the next space, which holds ${target?.name ?? 'nobody'}.`;
    }
    case 'already-rift':
      return `${name} is already Rift.`;
    case 'ability-not-live':
      return `${name} is Directorate. An ability works only on the Rift side.`;
    case 'always-on':
      return `${name}’s ability is always on. It needs no action.`;
    case 'ability-idle':
      return `${name}’s ability has nothing to act on here.`;
    case 'replace-not-rift':
      return `${name} is Directorate. The Replace action takes only a Rift founder.`;
    case 'cruising':
      return 'The ship is in cruise mode. The course cannot change until the inner ring deploys.';
    case 'no-captain':
      return 'There is no elder or mid-life founder, so there is no captain to change course.';
    case 'captain-not-rift':
      return `The captain, ${name}, is Directorate. Only a Rift captain can change course.`;
    case 'event-unfinished':
      return `First finish the event: ${text}`;
    case 'ability-unfinished':
      return `First finish the ability: ${text}`;
    case 'not-an-event-option':
    case 'not-an-ability-option':
      return `That choice of ${name} does not fit the text: ${text}`;
    case 'nothing-pending':
      return 'No card text is waiting for that.';
    case 'no-such-place':
      return `${name} cannot go there.`;
  }
}

/** `state` is the position in which the move was tried. */
export function narrateRefusal(state: State, refusal: Refusal): ShipLine {
  return { text: reason(state, refusal), rule: refusal.rule };
}
