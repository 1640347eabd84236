import type { GameEvent, Objective } from './events.ts';
import { idsOf, touchedObstacles } from './shapes.ts';
import { exogorthsOf, type Table } from './table.ts';

/**
 * Both objectives take the exogorths away once they have attacked. Under Infested Fields the second player then
 * moves each obstacle in the event's `toMove` with `moveObstacle`. They come back through `placeExogorth`.
 */
export function removeExogorths(table: Table, objective: Objective): { table: Table; events: GameEvent[] } {
  const exogorths = exogorthsOf(table);
  const pieces = table.pieces.filter((piece) => !exogorths.includes(piece));
  const touched = objective === 'infested-fields' ? exogorths.flatMap((each) => touchedObstacles(table, each)) : [];
  const toMove = idsOf(pieces).filter((id) => touched.includes(id));
  return {
    table: { ...table, pieces },
    events: [{ rule: objective, type: 'removed', count: exogorths.length, toMove }],
  };
}
