import { ABILITIES, type AbilityId } from './abilities.ts';
import { freshSupporter, supporterOf, supportFor } from './card-effects.ts';
import type { Player } from './constants.ts';
import type { DefenseToken, Supporter } from './defender.ts';
import { presetOf } from './presets.ts';
import type { Squadron, Table } from './table.ts';
import { bandEdge, SQUADRON_RADIUS } from './tokens.ts';

// A supporter that is on the table is measured, and pays from its own tokens. Any other is switched on in the
// `support` of each squadron that it reaches; those entries are copies of one card, and are kept alike.

/** The squadron whose ability this is, if that player has it on the table, even destroyed. */
export function giverOf(table: Table, owner: Player, id: AbilityId): Squadron | undefined {
  return table.squadrons.find((each) => each.owner === owner && presetOf(each)?.name === ABILITIES[id].card);
}

function reaches(giver: Squadron, id: AbilityId, squadron: Squadron): boolean {
  const gap = Math.hypot(giver.x - squadron.x, giver.y - squadron.y) - 2 * SQUADRON_RADIUS;
  return giver.hull > 0 && gap <= bandEdge(ABILITIES[id].helps?.distance ?? 1);
}

function measured(table: Table, giver: Squadron, ability: AbilityId, squadron: Squadron): Supporter | undefined {
  const { cost, helps } = ABILITIES[ability];
  if (!reaches(giver, ability, squadron)) return undefined;
  if (cost !== 'pass') return { ability, defense: giver.defense };
  const receivers = table.squadrons
    .filter(({ id, owner, hull }) => id !== squadron.id && owner === squadron.owner && hull > 0)
    .filter((each) => presetOf(each)?.keywords.includes(helps?.keyword ?? '') && reaches(giver, ability, each))
    .sort((one, other) => other.hull - one.hull)
    .map(({ id, name }) => ({ id, name }));
  return receivers.length > 0 ? { ability, receivers } : undefined;
}

/** A supporter that is off the table, as that player's squadrons have left it. */
export function offTable(table: Table, owner: Player, id: AbilityId): Supporter {
  const holder = table.squadrons.find((each) => each.owner === owner && supporterOf(each, id));
  return { ...freshSupporter(id), ...(holder && supporterOf(holder, id)) };
}

/** A squadron with all the support that it has on this table: what the odds and an attack should be given. */
export function supported(table: Table, squadron: Squadron): Squadron {
  // Nothing says whether a squadron with no card has the keyword or the faction, so it takes only what is switched on.
  const wanted = (id: AbilityId): boolean => Boolean(presetOf(squadron) ?? supporterOf(squadron, id));
  const support = supportFor(squadron).flatMap((id) => {
    const giver = giverOf(table, squadron.owner, id);
    if (giver) return (wanted(id) && measured(table, giver, id, squadron)) || [];
    return supporterOf(squadron, id) ? offTable(table, squadron.owner, id) : [];
  });
  return support.length > 0 || squadron.support ? { ...squadron, support } : squadron;
}

/** Puts back a squadron that came from `supported`, and gives each supporter what it has left. */
export function withSupported(table: Table, changed: Squadron): Table {
  const { owner, support = [] } = changed;
  const unseen = support.filter(({ ability }) => !giverOf(table, owner, ability));
  const squadrons = table.squadrons.map((each): Squadron => {
    if (each.id === changed.id) return { ...changed, support: unseen.length > 0 ? unseen : undefined };
    if (each.owner !== owner || support.length === 0) return each;
    const paid = support.find(({ ability }) => giverOf(table, owner, ability) === each)?.defense;
    const copies = each.support?.map((copy) => supporterOf({ support: unseen }, copy.ability) ?? copy);
    return paid || copies ? { ...each, defense: paid ?? each.defense, support: copies } : each;
  });
  return { ...table, squadrons };
}

function readyTokens(defense: readonly DefenseToken[]): DefenseToken[] {
  return defense.map((token) => (token.state === 'exhausted' ? { ...token, state: 'ready' } : token));
}

/** After the Status Phase: tokens and cards ready, its supporters' too. Shields do not come back. */
export function readied(squadron: Squadron): Squadron {
  const support = squadron.support?.map(({ ability, defense, shields }) => ({
    ability,
    ...(defense && { defense: readyTokens(defense) }),
    ...(shields !== undefined && { shields }),
  }));
  return { ...squadron, activated: false, defense: readyTokens(squadron.defense), support };
}
