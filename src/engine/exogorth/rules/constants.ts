export const RULE_IDS = [
  'exogorth-obstacle',
  'place-touching',
  'place-no-overlap',
  'place-displace',
  'ship-overlap',
  'choose-exogorth',
  'attack-each',
  'opponent-resolves',
  'armament',
  'not-friendly',
  'activation-slider',
  'hull-zone',
  'firing-arc',
  'line-of-sight',
  'not-obstructed',
  'moved-off',
  'attack-steps',
  'blue-dice',
  'squadron-damage',
  'accuracy',
  'defense-tokens',
  'brace',
  'scatter',
  'evade',
  'distance-1',
  'squadron-sight-point',
  'obstruction',
  'dust-field',
  'ship-damage',
  'obstacle-move',
  'infested-fields',
  'asteroid-tactics',
] as const;
export type RuleId = (typeof RULE_IDS)[number];

// The rules' own numbers. The prose takes them from here too.
export const DICE = 3;
export const OBSTRUCTED_DICE = 2;
export const OVERLAP_DAMAGE = 1;
/** The distance bands that an attack reaches, and that a moved obstacle must end within. */
export const ATTACK_DISTANCE = 1;
export const MOVE_DISTANCE = 2;

/** Editions of the Rules Reference. The first is the default. */
export const EDITIONS = ['1.5', '1.6'] as const;
export type Edition = (typeof EDITIONS)[number];

export const PLAYERS = ['first', 'second'] as const;
export type Player = (typeof PLAYERS)[number];

export function opponentOf(player: Player): Player {
  return player === 'first' ? 'second' : 'first';
}

export function editionBesides(edition: Edition): Edition {
  return edition === '1.5' ? '1.6' : '1.5';
}
