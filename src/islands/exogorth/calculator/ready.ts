import { orThrow } from '../../../engine/common/result.ts';
import { parseSceneFile, type NamedScene } from '../../../engine/exogorth/formats/scene-file.ts';
import type { Table } from '../../../engine/exogorth/rules/table.ts';
import { AREAS } from '../../../engine/exogorth/rules/tokens.ts';

const FILES = import.meta.glob('../../../../content/exogorth/scenes/*.json', { eager: true, import: 'default' });

const WRITTEN = Object.entries(FILES).map(([path, data]): [string, NamedScene] => [
  path.replace(/^.*\/\d+-|\.json$/g, ''),
  orThrow(parseSceneFile(data)),
]);

export const EMPTY_SCENE: NamedScene = {
  name: 'Empty table',
  table: { edition: '1.5', area: AREAS.small, pieces: [], squadrons: [] },
};

/** By id: the file's name without its number. */
export const READY_SCENES = new Map([['empty', EMPTY_SCENE], ...WRITTEN]);

export const OPENING_SCENE = WRITTEN[0]?.[1] as NamedScene;

export function isReadyNote(note?: string): boolean {
  return WRITTEN.some(([, scene]) => scene.note === note);
}

/** Undefined once the table has been changed. */
export function readyIdOf(table: Table): string | undefined {
  return [...READY_SCENES].find(([, scene]) => scene.table === table)?.[0];
}
