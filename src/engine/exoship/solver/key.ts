import type { State } from '../rules/state.ts';

const COLUMN_END = 1023;

/** The same for two decisions of one game exactly when all that can follow them is the same. */
export function keyOf({ round, step, actionsLeft, destination, cruise, pending, grid, stack }: State): string {
  const flags =
    (step === 'actions' ? 1 : 0) | (destination === 'axios' ? 2 : 0) | (cruise ? 4 : 0) | (actionsLeft << 3);
  const codes = [round, flags, pending ? pending.index + 1 : 0, (pending?.source ?? -1) + 1];
  for (const cards of grid) {
    for (const { founder, rift } of cards) codes.push(founder * 2 + (rift ? 1 : 0));
    codes.push(COLUMN_END);
  }
  for (const founder of stack) codes.push(founder);
  return String.fromCharCode(...codes);
}
