import { orThrow } from '../../../engine/common/result.ts';
import { parseSceneFile, type NamedScene } from '../../../engine/exogorth/scene-file.ts';

const FILES = import.meta.glob('../../../../content/exogorth/scenes/*.json', { eager: true, import: 'default' });

/** By id: the file's name without its number. */
export const READY_SCENES = new Map<string, NamedScene>(
  Object.entries(FILES).map(([path, data]) => [path.replace(/^.*\/\d+-|\.json$/g, ''), orThrow(parseSceneFile(data))]),
);

export const OPENING_SCENE = [...READY_SCENES.values()][0] as NamedScene;
