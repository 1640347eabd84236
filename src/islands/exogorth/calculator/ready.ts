import { orThrow } from '../../../engine/common/result.ts';
import { parseSceneFile, type NamedScene } from '../../../engine/exogorth/formats/scene-file.ts';
import type { Table } from '../../../engine/exogorth/rules/table.ts';
import { EMPTY_SCENE, OPENING_SCENE } from './opening.ts';

const FILES = import.meta.glob('../../../../content/exogorth/scenes/*.json', { eager: true, import: 'default' });

const WRITTEN = Object.entries(FILES).map(([path, data]): [string, NamedScene] => [
  path.replace(/^.*\/\d+-|\.json$/g, ''),
  orThrow(parseSceneFile(data)),
]);

/** By id: the file's name without its number. */
export const READY_SCENES = new Map([['empty', EMPTY_SCENE], ...WRITTEN, ['first-look', OPENING_SCENE]]);

/** Undefined once the table has been changed. */
export function readyIdOf(table: Table): string | undefined {
  return [...READY_SCENES].find(([, scene]) => scene.table === table)?.[0];
}

/** A ready scene's note describes the pieces as they were laid out. A reader's own note is theirs to keep. */
export function noteAfter({ note, table }: NamedScene, next: Table = table): string | undefined {
  const isMoved = next.pieces !== table.pieces || next.squadrons !== table.squadrons;
  return isMoved && WRITTEN.some(([, scene]) => scene.note === note) ? undefined : note;
}
