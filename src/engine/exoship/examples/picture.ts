import type { Beat } from '../rules/events.ts';
import { captainOf, riftPoints } from '../rules/grid.ts';
import type { Ending } from '../rules/score.ts';
import { PHASE_OF, type Card, type FounderId, type Phase, type Setup, type State } from '../rules/state.ts';
import type { THREATS } from './board-parts.ts';

export * from './board-parts.ts';

/**
 * What just happened to a founder: `actor` caused it, `shown` is only pointed out, and `refused` was part of an illegal
 * try. A threat is what a forecast says will happen.
 */
export type Mark = 'flipped' | 'arrived' | 'moved' | 'actor' | 'shown' | 'refused' | (typeof THREATS)[number];

/** A part of the table, other than a founder, to draw the eye to. */
export type Focus = 'ship' | 'event' | 'timeline' | 'destination' | 'stack' | 'points' | 'actions';

/** All that the view draws, beside the deck's Faces. */
export interface Picture extends Pick<
  Setup,
  'grid' | 'timeline' | 'origin' | 'destination' | 'cruise' | 'round' | 'actionsLeft'
> {
  /** 0 is the origin, and `timeline.length + 1` the destination. */
  ship: number;
  phase: Phase;
  /** The one card of the stack that the player may see. */
  stackTop: FounderId | null;
  stackSize: number;
  captain: FounderId | null;
  points: number;
  /** Dead elders who are not yet under the stack. */
  dead?: readonly Card[];
  /** Those who went under the stack in this step, with the side they had. */
  gone?: readonly Card[];
  marks?: Readonly<Record<FounderId, Mark>>;
  focus?: Focus;
  ending?: Ending;
  /** It shows a move that is not yet made. A founder who is not among the Faces is then a hidden card. */
  preview?: true;
}

const FOCUS_OF: Partial<Record<Beat['event']['type'], Focus>> = {
  advanced: 'ship',
  'move-skipped': 'ship',
  'ring-deployed': 'ship',
  'card-read': 'event',
  'diagram-missed': 'event',
  'course-changed': 'destination',
  cycled: 'stack',
  'round-ended': 'points',
  'game-ended': 'points',
};

function changes(beats: readonly Beat[]): Pick<Picture, 'gone' | 'marks' | 'focus'> {
  const marks: Record<FounderId, Mark> = {};
  const gone: Card[] = [];
  let focus: Focus | undefined;
  for (const { event } of beats) {
    const { type } = event;
    focus = event.rule === 'event-diagram' ? 'event' : (FOCUS_OF[type] ?? focus);
    if ('by' in event) for (const founder of event.by) marks[founder] ??= 'actor';
    if ('shifted' in event) for (const founder of event.shifted) marks[founder] ??= 'moved';
    if (type === 'ability-used') marks[event.founder] = 'actor';
    if (type === 'swayed' || type === 'flipped') marks[event.founder] = 'flipped';
    if (type === 'born' || type === 'refilled') marks[event.founder] = 'arrived';
    if (type === 'moved' || type === 'promoted' || type === 'swapped') marks[event.founder] = 'moved';
    if (type === 'swapped') marks[event.target] = 'moved';
    if (type === 'replaced') marks[event.newcomer] = 'arrived';
    if (type === 'discarded' || type === 'replaced') gone.push({ founder: event.founder, rift: event.rift });
    if (type === 'buried') gone.push(...event.cards);
  }
  return { ...(gone.length > 0 && { gone }), ...(Object.keys(marks).length > 0 && { marks }), ...(focus && { focus }) };
}

/** The table in this state, marked with what these beats changed. */
export function pictureOf(state: State, beats: readonly Beat[] = []): Picture {
  const { grid, timeline, origin, destination, cruise, round, actionsLeft, ship, stack, dead, ending } = state;
  return {
    grid,
    timeline,
    origin,
    destination,
    cruise,
    round,
    actionsLeft,
    ship,
    phase: PHASE_OF[state.step],
    stackTop: stack[0] ?? null,
    stackSize: stack.length,
    captain: captainOf(grid)?.founder ?? null,
    points: riftPoints(state),
    ...(dead.length > 0 && { dead }),
    ...(ending && { ending }),
    ...changes(beats),
  };
}
