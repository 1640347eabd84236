import { valueAt, type Path } from '../../common/path.ts';
import { respellFields } from '../../common/respell.ts';
import { failure, success, type Result } from '../../common/result.ts';
import { parseWith, refuseNewer } from '../../common/schema.ts';
import { MAX_EXOGORTHS } from '../rules/place.ts';
import { MAX_PIECES, SCENE_VERSION, sceneFileSchema } from './scene-file-schema.ts';
import { exogorthsOf, type Table } from '../rules/table.ts';

/** A table as the calculator keeps and shares it. */
export interface NamedScene {
  name: string;
  note?: string;
  /** The id of the squadron whose verdict is shown. */
  target?: string;
  table: Table;
}

function namePlace(data: unknown, path: Path): string {
  const [list, index, ...rest] = path;
  if (typeof index !== 'number') return path.join(', ');
  const id = valueAt(data, [...path.slice(0, 2), 'id']);
  const item = `${list === 'pieces' ? 'piece' : 'squadron'} ${index + 1}`;
  const steps = rest.map((step) => (typeof step === 'number' ? `token ${step + 1}` : step));
  return [typeof id === 'string' ? `${item} ("${id.slice(0, 30)}")` : item, ...steps].join(', ');
}

/** What no table may be, whether it is read from a file or made in the calculator. */
export function tableFault(table: Table): string | undefined {
  const { area, pieces, squadrons } = table;
  if (pieces.length + squadrons.length > MAX_PIECES) return `a scene holds at most ${MAX_PIECES} pieces`;
  if (exogorthsOf(table).length > MAX_EXOGORTHS) return `a scene holds at most ${MAX_EXOGORTHS} exogorths`;
  const seen = new Set<string>();
  for (const { id, x, y } of [...pieces, ...squadrons]) {
    if (seen.has(id)) return `two pieces have the id "${id}"`;
    if (x < 0 || y < 0 || x > area.width || y > area.height)
      return `the centre of "${id}" is outside the play area of ${area.width} × ${area.height} mm`;
    seen.add(id);
  }
  const overfull = squadrons.find(({ hull, maxHull }) => hull > maxHull);
  return overfull && `squadron "${overfull.id}" has more hull than its maxHull`;
}

/** The one way in for a scene, from a file, a link or storage. */
export function parseSceneFile(written: unknown): Result<NamedScene> {
  const data = respellFields(sceneFileSchema, written);
  const lists = [valueAt(data, ['pieces']), valueAt(data, ['squadrons'])].filter(Array.isArray);
  const newer = refuseNewer(data, SCENE_VERSION);
  if (newer) return newer;
  // A fleet list has squadrons too.
  if (!valueAt(data, ['pieces']) && !valueAt(data, ['area']))
    return failure('it is not a scene as this page exports it, with an "area" and a list of "pieces"');
  const count = lists.reduce((sum, list) => sum + list.length, 0);
  if (count > MAX_PIECES) return failure(`it has ${count} pieces, and a scene holds at most ${MAX_PIECES} pieces`);

  const parsed = parseWith(sceneFileSchema, data, (path) => namePlace(data, path));
  if (!parsed.ok) return parsed;
  const { name, note, target, edition, area, pieces, squadrons } = parsed.value;
  const table = { edition, area, pieces, squadrons };
  const fault = tableFault(table);
  if (fault) return failure(fault);
  if (target && !squadrons.some(({ id }) => id === target))
    return failure(`target: no squadron has the id "${target}"`);
  return success({ name, note, target, table });
}

export function makeSceneFile({ name, note, target, table }: NamedScene): object {
  const { edition, area } = table;
  return {
    version: SCENE_VERSION,
    name,
    note,
    target: table.squadrons.find(({ id }) => id === target)?.id,
    edition,
    area,
    pieces: table.pieces.map(({ id, token, x, y, angle, name }) => ({ id, token, x, y, angle: angle % 360, name })),
    squadrons: table.squadrons.map((squadron) => {
      const { id, name, card, owner, x, y, hull, maxHull, defense, activated, alwaysObstructed, support } = squadron;
      return { id, name, card, owner, x, y, hull, maxHull, defense, activated, alwaysObstructed, support };
    }),
  };
}
