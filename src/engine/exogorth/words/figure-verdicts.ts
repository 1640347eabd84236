import { ALLOWED, NOT_ALLOWED, type Verdict } from '../../common/figure.ts';
import { capitalised, counted } from '../../common/words.ts';
import type { TracedLine } from '../examples/picture.ts';
import type { DefenseToken } from '../rules/defender.ts';
import type { GameEvent, Refusal } from '../rules/events.ts';
import { BLUE_DIE, type Face } from '../rules/dice.ts';
import { IN_REACH } from './numbers.ts';

function wordsFor(event: GameEvent | Refusal): string[] {
  switch (event.type) {
    case 'placed':
      return [`${event.by} player places`];
    case 'displaced':
      return [`${event.squadrons.length} displaced`];
    case 'set-down':
      return event.berth === 'against' ? ['touching it'] : [];
    case 'moved':
      return ['obstacle moved'];
    case 'ship-damaged':
      return [`${event.damage} damage`];
    case 'ship-clear':
      return ['no damage'];
    case 'chosen':
      return [`${event.by} player chooses`];
    case 'declared':
      return [`${event.dice} blue dice`];
    case 'roller':
      return [`${event.by} player rolls`];
    case 'rolled':
      return [counted(event.faces.filter((face) => face === 'hit').length, 'hit')];
    case 'locked':
      return event.tokens.map((token) => `${token} locked`);
    case 'rerolled':
      return [`${counted(event.to.length, 'die', 'dice')} rerolled`];
    case 'damaged':
      return [`${event.damage || 'no'} damage`, event.hull > 0 ? `${event.hull} hull left` : 'destroyed'];
    case 'slider':
      return [event.now ? 'activated' : 'not activated'];
    case 'removed':
      return ['removed'];
    default:
      return [];
  }
}

function sightWords(lines: readonly TracedLine[]): string[] {
  const attacks = lines.filter(({ dice }) => dice > 0).length;
  const labels = new Set(lines.map(({ label }) => label));
  const reach = attacks === lines.length ? [`at ${IN_REACH}`] : [];
  return [attacks > 0 ? counted(attacks, 'attack') : 'no attack', ...(labels.size === 1 ? labels : []), ...reach];
}

/** All that can be said in a word or three of what has just happened, and of the lines that were traced. */
export function verdictsOn(
  events: readonly (GameEvent | Refusal)[],
  lines: readonly TracedLine[],
  refused: boolean,
): Verdict[] {
  if (refused) return [NOT_ALLOWED];
  const words = [...events.flatMap(wordsFor), ...(lines.length > 0 ? sightWords(lines) : [])];
  return [...(events.length > 0 ? [ALLOWED] : []), ...words.map((text) => ({ text: capitalised(text) }))];
}

export function tokenVerdicts(tokens: readonly DefenseToken[]): Verdict[] {
  return tokens.map(({ state }) => ({ text: capitalised(state) }));
}

export function facesVerdict(faces: readonly Face[]): Verdict {
  return { text: `${faces.length} faces of ${BLUE_DIE.length}` };
}
