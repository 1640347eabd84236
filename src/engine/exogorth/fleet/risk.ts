import type { AbilityId } from '../rules/abilities.ts';
import { freshSupporter } from '../rules/card-effects.ts';
import { DICE, OBSTRUCTED_DICE } from '../rules/constants.ts';
import type { Defender } from '../rules/defender.ts';
import { diceAgainst } from '../rules/dice.ts';
import { attackOdds, type Odds } from '../rules/odds.ts';
import { freshSquadron, type Preset } from '../rules/presets.ts';
import { omissionsFor, type Omission } from '../rules/unmodelled.ts';
import { helpsIn, holds } from './fleet-cards.ts';
import type { Fleet } from './read-list.ts';

/** One exogorth and two, each across a clear line and an obstructed one. */
const THREATS = [[DICE], [OBSTRUCTED_DICE], [DICE, DICE], [OBSTRUCTED_DICE, OBSTRUCTED_DICE]] as const;

export interface Risk {
  defender: Defender;
  /** For each of the `THREATS`. */
  odds: Odds[];
  omissions: Omission[];
}

/** The risk to one undamaged squadron of a fleet, with these of its supporters in reach and helping no other. */
export function riskOf(fleet: Fleet, preset: Preset, inReach: readonly AbilityId[]): Risk {
  const support = inReach.filter((id) => helpsIn(fleet, id, preset)).map(freshSupporter);
  const defender = { ...freshSquadron(preset), support };
  const against = (pools: (typeof THREATS)[number]): Odds =>
    attackOdds(
      defender,
      pools.map((pool) => diceAgainst(defender, pool)),
    );
  const omissions = omissionsFor(defender, 2).filter(
    ({ card, commands }) => !commands || (commands === 'own' && holds(fleet, `${card} (commander)`)),
  );
  return { defender, odds: THREATS.map(against), omissions };
}
