import { success } from '../../../engine/common/result.ts';
import { makeSceneFile, parseSceneFile, type NamedScene } from '../../../engine/exogorth/formats/scene-file.ts';
import { idsOf } from '../../../engine/exogorth/rules/shapes.ts';
import { collection, type Saving, type Slot } from '../../common/collection.ts';

/**
 * With the Squadron Phase that is under way on it, as a phase file, which is only checked when the scene is opened, and
 * the obstacles that have yet to move.
 */
export type KeptScene = NamedScene & { phase?: unknown; toMove?: readonly string[] };

export const scenes = collection<KeptScene>(
  'scene:',
  ({ phase, toMove, ...file }: { phase?: unknown; toMove?: unknown }) => {
    const scene = parseSceneFile(file);
    if (!scene.ok) return scene;
    const marked = Array.isArray(toMove)
      ? idsOf(scene.value.table.pieces).filter((id) => toMove.includes(id))
      : undefined;
    return success({ ...scene.value, phase, toMove: marked });
  },
);

/** Saves each state of one open scene. */
export type Saver = (scene: KeptScene) => Saving;

const fileOf = (scene: KeptScene): object => ({ ...makeSceneFile(scene), phase: scene.phase, toMove: scene.toMove });
// Looking at another squadron is not a change worth a save of its own.
const contentOf = (scene: KeptScene): string => JSON.stringify(fileOf({ ...scene, target: undefined }));

/** It writes nothing until the scene differs from `opened`. Without a slot, the scene then gets one of its own. */
export function saverFor(opened?: KeptScene, slot?: Slot): Saver {
  let saved = opened && contentOf(opened);
  return (scene) => {
    const content = contentOf(scene);
    if (content === saved) return { status: 'saved', slot };
    const saving = scenes.save(fileOf(scene), slot);
    if (saving.status !== 'failed') [saved, slot] = [content, saving.slot];
    return saving;
  };
}
