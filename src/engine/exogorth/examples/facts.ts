import { tokenText } from '../rules/defender.ts';
import { GOALS } from '../rules/odds.ts';
import { gapOf, idsOf } from '../rules/shapes.ts';
import { byId, kindOf, thingOf, type Piece } from '../rules/table.ts';
import { isObstacle, TOUCHING_GAP } from '../rules/tokens.ts';
import { judge, type Verdict } from '../rules/verdict.ts';
import { fraction } from '../words/numbers.ts';
import type { Facts } from './schema.ts';
import { attackerOf, type Stage } from './stage.ts';

/** What the engine says of each fact that an author can state, in the author's own notation. */
function readers(stage: Stage, id: string, stated: Facts): Record<keyof Facts, () => unknown> {
  const { table } = stage;
  const verdict = (from = stated.from): Verdict => judge(table, attackerOf(table, from), byId(table.squadrons, id));
  const odds = stage.odds[id];
  const figures = GOALS.filter((goal) => stated.odds?.[goal]);
  const each = <Key extends string>(keys: Key[], read: (key: Key) => unknown): unknown =>
    Object.fromEntries(keys.map((key) => [key, read(key)]));
  return {
    from: () => stated.from,
    onTable: () => idsOf([...table.pieces, ...table.squadrons.filter(({ hull }) => hull > 0)]).includes(id),
    touching() {
      const isTouched = (piece: Piece): boolean => piece.id !== id && gapOf(thingOf(table, id), piece) <= TOUCHING_GAP;
      return idsOf(table.pieces.filter((piece) => isObstacle(kindOf(piece)) && isTouched(piece)));
    },
    damage() {
      const ship = byId(table.pieces, id);
      return stage.events.filter((event) => event.type === 'ship-overlapped' && event.ship === ship.id).length;
    },
    hull: () => byId(table.squadrons, id).hull,
    activated: () => byId(table.squadrons, id).activated ?? false,
    tokens: () => byId(table.squadrons, id).defense.map(tokenText),
    dice: () =>
      typeof stated.dice === 'object' ? each(Object.keys(stated.dice), (from) => verdict(from).dice) : verdict().dice,
    inRange: () => verdict().inRange,
    obstructedBy: () => [...verdict().obstructedBy, ...verdict().blockedBy],
    exempt: () => verdict().exempt,
    closeCall: () => verdict().closeCalls.length > 0,
    odds: () => odds && each(figures, (goal) => fraction(odds[goal])),
  };
}

function written(value: unknown): string {
  return JSON.stringify(Array.isArray(value) ? value.toSorted() : value) ?? 'nothing';
}

/** Throws if any stated fact differs from the engine's. */
export function checkFacts(stage: Stage, statements: Record<string, Facts>): void {
  const differences = Object.entries(statements).flatMap(([id, stated]) =>
    (Object.keys(stated) as (keyof Facts)[]).flatMap((fact) => {
      const [said, found] = [written(stated[fact]), written(readers(stage, id, stated)[fact]())];
      return said === found ? [] : `${id}.${fact} is stated as ${said}, but the engine gives ${found}`;
    }),
  );
  if (differences.length > 0) throw new Error(differences.join('; '));
}
