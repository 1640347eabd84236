import { seedRandom, type RandomState } from '../../common/random.ts';
import { applyToAttack, attackChoices, diceToRoll, startAttack, type Attack, type AttackMove } from './attack.ts';
import { obstructingAbility } from './card-effects.ts';
import { rollDice, type Pool } from './dice.ts';
import { refuse, type GameEvent, type Outcome } from './events.ts';
import { DICE, opponentOf, type Player } from './constants.ts';
import { idsOf } from './shapes.ts';
import { readied, supported, withSupported } from './support.ts';
import { byId, exogorthsOf, squadronsInPlay, withThing, type Piece, type Squadron, type Table } from './table.ts';
import { diceFor, judge } from './verdict.ts';

/** The start of the Squadron Phase: each player in turn chooses an exogorth, which makes all its attacks. */
export interface Phase {
  table: Table;
  random: RandomState;
  step: 'choose' | 'target' | 'attack' | 'done';
  /** The exogorths chosen so far; the last is the one attacking. */
  chosen: readonly string[];
  /** The squadrons that it has yet to attack. */
  targets: readonly string[];
  /** The attack under way, or the one just finished. */
  attack?: Attack & { exogorth: string; squadron: string };
}

/** A roll without `faces` takes them from the seed. */
export type Move =
  | { type: 'choose'; exogorth: string }
  | { type: 'target'; squadron: string }
  | { type: 'roll'; faces?: undefined }
  | AttackMove;

const CHOOSERS: readonly Player[] = ['second', 'first'];

export function startPhase(table: Table, seed: string): Phase {
  return {
    table,
    random: seedRandom(seed),
    step: exogorthsOf(table).length > 0 ? 'choose' : 'done',
    chosen: [],
    targets: [],
  };
}

function unchosen({ table, chosen }: Phase): Piece[] {
  return chosen.length < CHOOSERS.length ? exogorthsOf(table).filter(({ id }) => !chosen.includes(id)) : [];
}

/** Who decides or rolls next; undefined once the attacks are over. */
export function toPlay({ table, step, chosen, attack }: Phase): Player | undefined {
  if (step === 'choose') return CHOOSERS[chosen.length];
  if (step === 'target') return CHOOSERS[chosen.length - 1];
  if (step === 'done' || !attack) return undefined;
  const { owner } = byId(table.squadrons, attack.squadron);
  return attack.step === 'spend' ? owner : opponentOf(owner);
}

/** The dice of each attack that these exogorths can make on a squadron. */
export function poolsAgainst(table: Table, exogorths: readonly Piece[], squadron: Squadron): Pool[] {
  return exogorths.map((exogorth) => diceFor(table, exogorth, squadron).dice).filter((dice) => dice > 0);
}

/** The dice that the present defender will face later in the phase, for weighing up its tokens. */
export function laterDice(phase: Phase): Pool[] {
  const { table, attack } = phase;
  return attack ? poolsAgainst(table, unchosen(phase), byId(table.squadrons, attack.squadron)) : [];
}

export function legalMoves(phase: Phase): Move[] {
  const { step, targets, attack } = phase;
  if (step === 'choose') return unchosen(phase).map(({ id }) => ({ type: 'choose', exogorth: id }));
  if (step === 'target') return targets.map((squadron) => ({ type: 'target', squadron }));
  if (step === 'done' || !attack) return [];
  return diceToRoll(attack) > 0 ? [{ type: 'roll' }] : attackChoices(attack);
}

function carryOn(phase: Phase, events: GameEvent[]): Outcome<Phase> {
  const step = phase.targets.length > 0 ? 'target' : unchosen(phase).length > 0 ? 'choose' : 'done';
  if (step === 'done') events.push({ rule: 'choose-exogorth', type: 'attacks-over', exogorths: phase.chosen.length });
  return { ok: true, state: { ...phase, step }, events };
}

function choose(phase: Phase, id: string): Outcome<Phase> {
  const { table, chosen } = phase;
  const exogorth = unchosen(phase).find((each) => each.id === id);
  const by = toPlay(phase);
  if (!exogorth || !by) return refuse({ rule: 'choose-exogorth', type: 'not-choosable' });
  const inRange = squadronsInPlay(table)
    .map((squadron) => ({ ...squadron, ...diceFor(table, exogorth, squadron) }))
    .filter((each) => each.inRange);
  const targets = inRange.filter(({ dice }) => dice > 0);
  const own = idsOf(targets.filter(({ owner }) => owner === by));
  const sheltered = idsOf(inRange.filter(({ dice }) => dice === 0));
  const events: GameEvent[] = [
    { rule: 'choose-exogorth', type: 'chosen', exogorth: id, by },
    { rule: 'attack-each', type: 'targets', squadrons: idsOf(inRange) },
  ];
  if (sheltered.length > 0) events.push({ rule: 'dust-field', type: 'sheltered', squadrons: sheltered });
  if (own.length > 0) events.push({ rule: 'not-friendly', type: 'own-targets', squadrons: own, by });
  return carryOn({ ...phase, chosen: [...chosen, id], targets: idsOf(targets), attack: undefined }, events);
}

function target(phase: Phase, squadron: string): Outcome<Phase> {
  const { table, targets } = phase;
  const exogorth = phase.chosen.at(-1);
  if (exogorth === undefined || !targets.includes(squadron))
    return refuse({ rule: 'attack-each', type: 'not-a-target' });
  const defender = supported(table, byId(table.squadrons, squadron));
  const { dice, roller, obstructedBy } = judge(table, byId(table.pieces, exogorth), defender);
  const attack = { ...startAttack(defender, dice), exogorth, squadron };
  const ability = obstructedBy.length === 0 && obstructingAbility(defender);
  return {
    ok: true,
    state: { ...phase, step: 'attack', targets: targets.filter((id) => id !== squadron), attack },
    events: [
      ...(ability ? [{ rule: 'obstruction', type: 'covered', ability } as const] : []),
      { rule: dice === DICE ? 'armament' : 'obstruction', type: 'declared', exogorth, squadron, dice },
      { rule: 'opponent-resolves', type: 'roller', squadron, by: roller },
    ],
  };
}

/** Deals the damage that an ability took off a finished attack to the squadron that it was passed to. */
function passDamage(phase: Phase, { spent }: Attack, events: readonly GameEvent[]): [Phase, GameEvent[]] {
  const { ability, to } = spent.find((play) => play.to !== undefined) ?? {};
  const reduced = events.some((event) => event.type === 'reduced' && event.ability === ability);
  if (!ability || to === undefined || !reduced) return [phase, []];
  const receiver = byId(phase.table.squadrons, to);
  const hull = receiver.hull - 1;
  const targets = phase.targets.filter((id) => id !== to || hull > 0);
  return [
    { ...phase, targets, table: withThing(phase.table, { ...receiver, hull }) },
    [{ rule: 'squadron-damage', type: 'passed', ability, receiver: receiver.name, hull }],
  ];
}

function fight(phase: Phase, before: NonNullable<Phase['attack']>, move: AttackMove): Outcome<Phase> {
  const outcome = applyToAttack(before, move);
  if (!outcome.ok) return outcome;
  const attack = { ...before, ...outcome.state };
  const { squadron } = attack;
  const { hull, defense, activated, support } = attack.defender;
  const defender = { ...byId(phase.table.squadrons, squadron), hull, defense, activated, support };
  const state = { ...phase, table: withSupported(phase.table, defender), attack };
  if (attack.step !== 'done') return { ...outcome, state };
  const events = outcome.events.map((event) => (event.type === 'damaged' ? { ...event, squadron } : event));
  const [after, passed] = passDamage(state, attack, events);
  return carryOn(after, [...events, ...passed]);
}

export function apply(phase: Phase, move: Move): Outcome<Phase> {
  const { step, attack } = phase;
  if (move.type === 'choose' && (step === 'choose' || step === 'done')) return choose(phase, move.exogorth);
  if (move.type === 'target' && step !== 'attack' && phase.chosen.length > 0) return target(phase, move.squadron);
  if (step !== 'attack' || !attack || move.type === 'choose' || move.type === 'target') {
    return refuse({
      rule: 'attack-steps',
      type: 'out-of-order',
      waitingFor: step === 'attack' ? (attack?.step ?? 'roll') : step,
    });
  }
  if (move.type !== 'roll' || move.faces) return fight(phase, attack, move);
  const [faces, random] = rollDice(phase.random, diceToRoll(attack));
  return fight({ ...phase, random }, attack, { type: 'roll', faces });
}

/** The Status Phase, as far as squadrons go: tokens ready, and a new round's activations begin. */
export function endRound(table: Table): { table: Table; events: GameEvent[] } {
  const squadrons = table.squadrons.map(readied);
  return { table: { ...table, squadrons }, events: [{ rule: 'defense-tokens', type: 'readied' }] };
}
