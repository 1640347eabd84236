import data from '../../../../content/exogorth/scenes/01-first-look.json' with { type: 'json' };
import { orThrow } from '../../../engine/common/result.ts';
import { parseSceneFile, type NamedScene } from '../../../engine/exogorth/formats/scene-file.ts';
import { AREAS } from '../../../engine/exogorth/rules/tokens.ts';

// The two ready scenes that the first screen needs.

export const OPENING_SCENE = orThrow(parseSceneFile(data));

export const EMPTY_SCENE: NamedScene = {
  name: 'Empty table',
  table: { edition: '1.5', area: AREAS.small, pieces: [], squadrons: [] },
};
