import { listed } from '../../common/words.ts';
import { GENERATIONS, itemAt } from '../rules/deck.ts';
import { abilityOf, nameOf, type FounderId, type State } from '../rules/state.ts';

export function names(state: State, founders: readonly FounderId[]): string {
  return listed(founders.map((founder) => nameOf(state, founder)));
}

/** The names, and the verb that agrees with them. */
export function subject(state: State, founders: readonly FounderId[], one: string, many: string): string {
  return `${names(state, founders)} ${founders.length === 1 ? one : many}`;
}

/** "Ada uses Rally". */
export function abilityUse(state: State, founder: FounderId): string {
  return `${nameOf(state, founder)} uses ${abilityOf(state, founder).name || 'their ability'}`;
}

export function sideName(rift: boolean): string {
  return rift ? 'Rift' : 'Directorate';
}

export function generationName(column: number): string {
  return itemAt(GENERATIONS, column);
}

export function destinationName({ deck, destination }: State): string {
  return deck.planets[destination].name;
}
