import { success } from '../../../engine/common/result.ts';
import { makeSceneFile, parseSceneFile, type NamedScene } from '../../../engine/exogorth/formats/scene-file.ts';
import { collection, type Saving, type Slot } from '../../common/collection.ts';

/** With the Squadron Phase that is under way on it, as a phase file. That is only checked when the scene is opened. */
export type KeptScene = NamedScene & { phase?: unknown };

export const scenes = collection<KeptScene>('scene:', ({ phase, ...file }: { phase?: unknown }) => {
  const scene = parseSceneFile(file);
  return scene.ok ? success({ ...scene.value, phase }) : scene;
});

/** Saves each state of one open scene. */
export type Saver = (scene: KeptScene) => Saving;

const fileOf = (scene: KeptScene): object => ({ ...makeSceneFile(scene), phase: scene.phase });
// Looking at another squadron is not a change worth a save of its own.
const contentOf = (scene: KeptScene): string => JSON.stringify(fileOf({ ...scene, target: undefined }));

/** It writes nothing until the scene differs from `opened`. Without a slot, the scene then gets one of its own. */
export function saverFor(opened?: KeptScene, slot?: Slot): Saver {
  let saved = opened && contentOf(opened);
  return (scene) => {
    if (contentOf(scene) === saved) return { status: 'saved', slot };
    const saving = scenes.save(fileOf(scene), slot);
    if (saving.status !== 'failed') [saved, slot] = [contentOf(scene), saving.slot];
    return saving;
  };
}
