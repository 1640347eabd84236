// Every sentence about an event is made here, for the log, the examples and the screen reader alike.
import type { Line } from '../../common/frames.ts';
import { counted } from '../../common/words.ts';
import { abilityText, cardText, effectText } from './card-text.ts';
import { itemAt } from '../rules/deck.ts';
import type { Beat, GameEvent } from '../rules/events.ts';
import { cardAt, crewCount, foundersOf, riftPoints, ringCrew } from '../rules/grid.ts';
import { POINTS_TO_WIN, type RuleId } from '../rules/constants.ts';
import { bandOf, type Ending } from '../rules/score.ts';
import { abilityOf, effectsOf, nameOf, stopAt, type FounderId, type State } from '../rules/state.ts';
import { abilityUse, destinationName, generationName, names, sideName, subject } from './wording.ts';

export type ShipLine = Line<RuleId>;

function shifting(state: State, shifted: readonly FounderId[]): string {
  return shifted.length > 0 ? ` ${subject(state, shifted, 'shifts', 'shift')} up.` : '';
}

function discarding(state: State, { founder, by, rule }: GameEvent & { type: 'discarded' }): string {
  const name = nameOf(state, founder);
  if (rule === 'suspicion') return `${subject(state, by, 'points', 'point')} at ${name}, who is discarded.`;
  if (rule === 'action-change-course') return `Captain ${name} is discarded to change course.`;
  if (rule !== 'event-diagram') return `${name} is discarded to the bottom of the stack.`;
  return `The diagram names the top ${stopAt(state, state.ship).diagram} founder. ${name} is Rift, and is discarded.`;
}

function endingText(state: State, { rule, points }: Ending): string {
  const held = counted(points, 'point');
  if (rule === 'win') return `The round ends with ${held} and the course set for ${destinationName(state)}. Rift wins.`;
  if (rule === 'lose-mariposa') return `La Oruga is at ${destinationName(state)}. The game is lost, with ${held}.`;
  return `The round at ${destinationName(state)} ends with ${held}, short of ${POINTS_TO_WIN}. The game is lost.`;
}

function sentence(event: Exclude<GameEvent, { type: 'game-ended' }>, state: State): string {
  const name = 'founder' in event ? nameOf(state, event.founder) : '';
  const stop = stopAt(state, state.ship);
  switch (event.type) {
    case 'move-skipped':
      return `Round 1 has no Move phase. La Oruga stays at ${stop.name}.`;
    case 'advanced':
      return `Round ${state.round}. La Oruga moves on to ${stop.name}.`;
    case 'aged': {
      const dead = foundersOf(state.dead);
      return `Everyone ages. ${dead.length > 0 ? subject(state, dead, 'dies', 'die') : 'There were no elders, so nobody dies'}.`;
    }
    case 'born':
      return `${name} is born ${sideName(event.rift)}, as ${nameOf(state, event.heirOf)} was.`;
    case 'buried': {
      const going = `${subject(state, foundersOf(event.cards), 'goes', 'go')} under the stack`;
      return event.early ? `The stack has run out, so ${going} now.` : `${going}.`;
    }
    case 'refilled':
      return `${name} joins the young as Directorate, making ${crewCount(state.grid)} in play.`;
    case 'crew-full':
      return `${crewCount(state.grid)} founders are in play, so none is added.`;
    case 'card-read':
      return stop.effects.length > 0
        ? `${stop.name}: “${cardText(stop.effects)}”`
        : `${stop.name} has no text to follow.`;
    case 'no-target':
      return `Nobody fits “${effectText(itemAt(effectsOf(state, event.source), event.index))}” That part is skipped.`;
    case 'declined':
      return 'You decline.';
    case 'diagram-missed': {
      const top = cardAt(state.grid, event.column, 0);
      const why = top ? `${nameOf(state, top.founder)} is Directorate, and stays` : 'There is none';
      return `The diagram names the top ${generationName(event.column)} founder. ${why}.`;
    }
    case 'actions-begun':
      return `You have ${counted(state.actionsLeft, 'action')}.`;
    case 'actions-ended':
      return `The Action phase ends${state.actionsLeft > 0 ? `, with ${counted(state.actionsLeft, 'action')} unused` : ''}.`;
    case 'swayed':
      if (event.rule === 'free-sway') return `Nobody is Rift, so ${name} is swayed for free.`;
      return event.by.length > 0 ? `${names(state, event.by)} sways ${name} to Rift.` : `${name} is swayed to Rift.`;
    case 'ability-used':
      return `${abilityUse(state, event.founder)}: “${abilityText(abilityOf(state, event.founder))}”`;
    case 'flipped':
      return `${name} flips to ${sideName(event.rift)}.`;
    case 'discarded':
      return discarding(state, event) + shifting(state, event.shifted);
    case 'moved':
      return `${name} moves to the lowest ${generationName(event.to)} rank.${shifting(state, event.shifted)}`;
    case 'replaced':
      if (event.newcomer === event.founder)
        return `The stack is empty, so ${name} is replaced and comes straight back.`;
      return `${name} goes under the stack. ${nameOf(state, event.newcomer)} takes that place, as ${sideName(event.rift)}.`;
    case 'promoted':
      return `${name} rises to the highest rank.`;
    case 'swapped':
      return `${name} and ${nameOf(state, event.target)} swap places.`;
    case 'cycled':
      return `${name} goes from the top of the stack to its bottom.`;
    case 'shielded': {
      const danger = state.step === 'suspicion' ? 'Suspicion' : 'the diagram';
      return `${names(state, event.by)}’s ability keeps ${name} safe from ${danger}.`;
    }
    case 'course-changed':
      return `The destination is now ${destinationName(state)}.`;
    case 'ring-deployed': {
      const crew = foundersOf(ringCrew(state.grid) ?? []);
      return `${names(state, crew)} are Rift and in line, so the inner ring deploys. The course can now be changed.`;
    }
    case 'no-suspicion':
      return 'No Directorate arrow points at a Rift founder.';
    case 'round-ended':
      return `Round ${state.round} ends with ${counted(riftPoints(state), 'point')}, bound for ${destinationName(state)}. No win yet.`;
  }
}

/** The result, its arithmetic and its place on the Scale. */
export function narrateEnding(state: State, ending: Ending): ShipLine[] {
  const { rule, won, points, bonus, score } = ending;
  const band = bandOf(ending);
  const early =
    bonus > 0
      ? `${counted(bonus, 'step')} still to travel: ${points} + ${bonus} = ${score}.`
      : 'La Oruga has arrived, so there is no bonus.';
  return [
    { rule, text: endingText(state, ending) },
    ...(won ? [{ rule: 'early-bonus', text: early } as const] : []),
    {
      rule: 'scale-of-success',
      text: band ? `A score of ${score}: “${band.title}”.` : `A defeat with ${counted(score, 'point')} earns no title.`,
    },
  ];
}

export function narrate(beats: readonly Beat[]): ShipLine[] {
  return beats.flatMap(({ event, state }) =>
    event.type === 'game-ended'
      ? narrateEnding(state, event.ending)
      : [{ text: sentence(event, state), rule: event.rule }],
  );
}
