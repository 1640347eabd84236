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
