import type { Line } from '../../common/frames.ts';
import { capitalised } from '../../common/words.ts';
import type { Berth, GameEvent, Refusal } from '../rules/events.ts';
import { mention, mentions } from './names.ts';
import { citationOf, damageText, tellAttack } from './narrate-attack.ts';
import { MOVE_DISTANCE, OVERLAP_DAMAGE, type RuleId } from '../rules/constants.ts';
import type { Table } from '../rules/table.ts';
import { IN_REACH, band, millimetres } from './numbers.ts';

const BERTHS: Record<Berth, (obstacle: string) => string> = {
  against: (obstacle) => `against ${obstacle}`,
  'on-top': (obstacle) => `on top of ${obstacle}, which counts as touching it`,
  'second-ring': (obstacle) => `against a squadron that touches ${obstacle}, since there is no room left around it`,
  elsewhere: () => 'in a free place. The rules name none when even the second ring is full',
};

function sentence(table: Table, event: GameEvent | Refusal): string {
  const name = (id: string): string => mention(table, id);
  const names = (ids: readonly string[]): string => mentions(table, ids);
  const are = (ids: readonly string[]): string => `${names(ids)} ${ids.length > 1 ? 'are' : 'is'}`;
  switch (event.type) {
    case 'placed':
      return `The ${event.by} player places ${name(event.exogorth)} touching ${names(event.hosts)}.`;
    case 'placed-clear':
      return 'It overlaps no ship, obstacle or token.';
    case 'displaced':
      return `${are(event.squadrons)} in the way, to be set down again by the ${event.by} player.`;
    case 'set-down':
      return `${name(event.squadron)} goes ${BERTHS[event.berth](name(event.obstacle))}.`;
    case 'moved':
      return `${name(event.piece)} moves${event.tokens.length > 0 ? `, with the token${event.tokens.length > 1 ? 's' : ''} on it` : ''}. Its farthest part ends ${millimetres(event.farthest)} from where it was, within ${band(event.limit)}.`;
    case 'stayed':
      return `${name(event.piece)} stays where it is, as the mover may always choose.`;
    case 'parted':
      return `${name(event.exogorth)} no longer touches ${name(event.obstacle)}, which can now obstruct its attacks.`;
    case 'joined':
      return `${name(event.exogorth)} now touches ${name(event.obstacle)}, which cannot obstruct its attacks.`;
    case 'ship-overlapped':
      return `${name(event.ship)} overlaps ${name(event.exogorth)} and suffers ${OVERLAP_DAMAGE} damage.`;
    case 'ship-clear':
      return `${name(event.ship)} ends on no exogorth, so none damages it.`;
    case 'ship-damaged':
      return `${event.damage > 1 ? `For each of the ${event.damage} damage, its` : 'Its'} owner picks a hull zone, which loses a shield; with none there, the ship takes a facedown card. This is not an attack, so no token can be spent.`;
    case 'chosen':
      return `The ${event.by} player chooses ${name(event.exogorth)}.`;
    case 'attacks-over':
      return event.exogorths > 1
        ? 'Both exogorths have finished attacking.'
        : 'There is no other exogorth for the first player to choose.';
    case 'targets':
      return event.squadrons.length === 0
        ? `No squadron is at ${IN_REACH} of it.`
        : `${are(event.squadrons)} at ${IN_REACH} of it.`;
    case 'own-targets':
      return `It is friendly to no one, so it attacks the ${event.by} player’s own ${names(event.squadrons)}.`;
    case 'sheltered':
      return `${are(event.squadrons)} behind a dust field and, on our reading, cannot be attacked.`;
    case 'declared':
      return `${name(event.exogorth)} attacks ${name(event.squadron)} with ${event.dice} blue dice${event.rule === 'obstruction' ? ', since the attack is obstructed' : ''}.`;
    case 'roller':
      return `The ${event.by} player, its owner’s opponent, resolves the attack.`;
    case 'damaged':
      return damageText(event, event.squadron && name(event.squadron));
    case 'removed': {
      const moves =
        event.toMove.length > 0
          ? ` The second player may move ${names(event.toMove)} once, to within ${band(MOVE_DISTANCE)}.`
          : '';
      return `${event.count === 1 ? 'The exogorth is' : 'The exogorths are'} removed until the end of the round.${moves}`;
    }
    case 'crossfire': {
      const attack = `An attack by ${name(event.from)} on ${name(event.to)}`;
      return `${attack} is ${event.obstructedBy.length > 0 ? `obstructed by ${names(event.obstructedBy)}` : 'not obstructed'}.`;
    }
    case 'readied':
      return 'In the Status Phase, exhausted tokens become ready. Discarded ones do not come back.';
    case 'too-many-exogorths':
      return 'There are only two exogorth tokens, and both are in play.';
    case 'touches-nothing':
      return 'An exogorth must be placed touching an obstacle.';
    case 'host-is-exogorth':
      return 'Under RR 1.6 the obstacle that it touches cannot be an exogorth.';
    case 'host-taken':
      return `The other exogorth already touches ${names(event.culprits)}. Each needs an obstacle of its own.`;
    case 'host-shared':
      return `The other exogorth already touches ${names(event.culprits)}. On our reading this one cannot, even though it touches a free obstacle too.`;
    case 'overlaps':
      return `It cannot end on ${mentions(table, event.culprits, 'or')}.`;
    case 'outside-area':
      return 'It must be wholly inside the play area.';
    case 'not-displaced':
      return 'That squadron is not waiting to be set down.';
    case 'room-remains':
      return `There is still room to touch ${name(event.obstacle)}, so the squadron must touch it.`;
    case 'not-in-second-ring':
      return `It must go on top of ${name(event.obstacle)}, or against a squadron that touches it.`;
    case 'not-an-obstacle':
      return 'Only an obstacle can be moved this way.';
    case 'too-far':
      return `Part of it would end ${millimetres(event.excess)} beyond ${band(event.limit)} of where it was.`;
    case 'ship-too-far':
      return `The obstacle is ${millimetres(event.excess)} beyond ${band(event.limit)} of the ship.`;
    case 'not-choosable':
      return 'Each player must choose a different exogorth.';
    case 'not-a-target':
      return `An exogorth attacks only squadrons at ${IN_REACH} that it can see, and each of them once.`;
    default:
      return tellAttack(event).text;
  }
}

/** An event or a refusal as a sentence. `table` supplies the names, so pass the one that the act produced. */
export function tell(table: Table, event: GameEvent | Refusal): Line<RuleId> {
  return { text: capitalised(sentence(table, event)), ...citationOf(event) };
}
