import type { AbilityId, BentRule } from './abilities.ts';
import type { DefenseType } from './defender.ts';
import type { Face } from './dice.ts';
import type { Player, RuleId } from './constants.ts';

export const OBJECTIVES = ['infested-fields', 'asteroid-tactics'] as const;
export type Objective = (typeof OBJECTIVES)[number];

/** Where a displaced squadron went. `elsewhere` is for a table so crowded that the rules name no place. */
export type Berth = 'against' | 'on-top' | 'second-ring' | 'elsewhere';

type Cited<Rule extends RuleId, Type extends string, Details = unknown> = { rule: Rule; type: Type } & Details;

type OfAbility<Type extends string, Details = unknown> = Cited<BentRule, Type, { ability: AbilityId } & Details>;

export type AttackEvent =
  | OfAbility<'covered'>
  | OfAbility<'used', { token?: DefenseType; discarded: boolean; shields?: number; receiver?: string }>
  | OfAbility<'reduced', { from: number; to: number }>
  | OfAbility<'passed', { receiver: string; hull: number }>
  | Cited<'blue-dice', 'rolled', { faces: readonly Face[] }>
  | Cited<'accuracy', 'locked', { tokens: DefenseType[] }>
  | Cited<'defense-tokens', 'spent', { token: DefenseType; discarded: boolean }>
  | Cited<'evade' | 'attack-steps', 'rerolled', { from: readonly Face[]; to: readonly Face[]; ability?: AbilityId }>
  | Cited<'scatter', 'scattered'>
  | Cited<'brace', 'braced', { from: number; to: number }>
  | Cited<'squadron-damage', 'damaged', { damage: number; hull: number; criticals: number; squadron?: string }>
  | Cited<'activation-slider', 'slider', { was: boolean; now: boolean }>;

export type AttackRefusal =
  | Cited<
      'attack-steps',
      'out-of-order',
      { waitingFor: 'choose' | 'target' | 'roll' | 'lock' | 'spend' | 'reroll' | 'done' }
    >
  | Cited<'attack-steps', 'wrong-dice', { count: number }>
  | Cited<'accuracy', 'too-many-locks', { accuracies: number }>
  | Cited<'accuracy', 'token-locked', { token: DefenseType }>
  | Cited<'defense-tokens', 'type-spent', { token: DefenseType }>
  | Cited<'defense-tokens', 'no-such-token'>
  | Cited<'evade' | 'attack-steps', 'late-accuracy' | 'no-such-die'>
  | OfAbility<'no-such-ability' | 'ability-used' | 'needs-obstruction'>
  | OfAbility<'card-exhausted' | 'wrong-shields' | 'no-such-receiver'>;

/** Pieces and squadrons are named by id. */
export type TableEvent =
  | Cited<'place-touching', 'placed', { exogorth: string; by: Player; hosts: string[] }>
  | Cited<'place-no-overlap', 'placed-clear'>
  | Cited<'place-displace' | 'obstacle-move', 'displaced', { squadrons: string[]; by: Player }>
  | Cited<'place-displace', 'set-down', { squadron: string; obstacle: string; berth: Berth }>
  | Cited<'obstacle-move', 'moved', { piece: string; farthest: number; limit: number; tokens: string[] }>
  | Cited<'obstacle-move', 'stayed', { piece: string }>
  | Cited<'moved-off', 'parted', { exogorth: string; obstacle: string }>
  | Cited<'not-obstructed', 'joined', { exogorth: string; obstacle: string }>
  | Cited<'ship-overlap', 'ship-overlapped', { ship: string; exogorth: string }>
  | Cited<'ship-overlap', 'ship-clear', { ship: string }>
  | Cited<'ship-damage', 'ship-damaged', { ship: string; damage: number }>
  | Cited<'choose-exogorth', 'chosen', { exogorth: string; by: Player }>
  | Cited<'choose-exogorth', 'attacks-over', { exogorths: number }>
  | Cited<'attack-each', 'targets', { squadrons: string[] }>
  | Cited<'not-friendly', 'own-targets', { squadrons: string[]; by: Player }>
  | Cited<'dust-field', 'sheltered', { squadrons: string[] }>
  | Cited<'armament' | 'obstruction', 'declared', { exogorth: string; squadron: string; dice: number }>
  | Cited<'opponent-resolves', 'roller', { squadron: string; by: Player }>
  | Cited<'obstruction', 'crossfire', { from: string; to: string; obstructedBy: string[] }>
  | Cited<'defense-tokens', 'readied'>
  | Cited<Objective, 'removed', { count: number; toMove: string[] }>;

export type TableRefusal =
  | Cited<'exogorth-obstacle', 'too-many-exogorths'>
  | Cited<'place-touching', 'touches-nothing' | 'host-is-exogorth'>
  | Cited<'place-touching', 'host-taken' | 'host-shared', { culprits: string[] }>
  | Cited<'place-no-overlap' | 'obstacle-move' | 'place-displace', 'overlaps', { culprits: string[] }>
  | Cited<'exogorth-obstacle' | 'obstacle-move' | 'place-displace', 'outside-area'>
  | Cited<'place-displace', 'not-displaced' | 'room-remains' | 'not-in-second-ring', { obstacle: string }>
  | Cited<'obstacle-move', 'not-an-obstacle'>
  | Cited<'obstacle-move', 'too-far' | 'ship-too-far', { excess: number; limit: number }>
  | Cited<'choose-exogorth', 'not-choosable'>
  | Cited<'attack-each', 'not-a-target'>;

export type GameEvent = TableEvent | AttackEvent;
/** `culprits` are the pieces or squadrons in the way. */
export type Refusal = (TableRefusal | AttackRefusal) & { culprits?: string[] };

export type Outcome<State, Event = GameEvent, Reason = Refusal> =
  { ok: true; state: State; events: Event[] } | { ok: false; refusal: Reason };

export function refuse<const Reason extends Refusal>(refusal: Reason): { ok: false; refusal: Reason } {
  return { ok: false, refusal };
}
