import { failure, success, type Result } from '../../../engine/common/result.ts';
import { makeSceneFile, parseSceneFile, type NamedScene } from '../../../engine/exogorth/formats/scene-file.ts';
import { newStoredKey, readStored, readStoredText, storedKeys, writeStored } from '../../common/storage.ts';

const KEY_START = 'scene:';

/** With the Squadron Phase that is under way on it, as a phase file. That is only checked when the scene is opened. */
export type KeptScene = NamedScene & { phase?: unknown };

export interface Save {
  key: string;
  /** When it was last changed; 0 if it is damaged. */
  time: number;
  scene: Result<KeptScene>;
}

/** Saves each state of one open scene, and gives its key; false when storage is full or blocked. */
export type Saver = (scene: KeptScene) => string | undefined | false;

function parseSave(data: unknown): Result<{ time: number; scene: KeptScene }> {
  const { savedAt, phase, ...file } = { ...(data as { savedAt?: unknown; phase?: unknown }) };
  const scene = parseSceneFile(file);
  return scene.ok ? success({ time: Number(savedAt) || 0, scene: { ...scene.value, phase } }) : scene;
}

/** Newest first. */
export function listSaves(): Save[] {
  return storedKeys(KEY_START)
    .map((key): Save => {
      const save = readStored(key, parseSave) ?? failure('it has been deleted');
      return save.ok ? { key, time: save.value.time, scene: success(save.value.scene) } : { key, time: 0, scene: save };
    })
    .sort((one, other) => other.time - one.time);
}

/**
 * A scene opened from elsewhere gets a key of its own when it is first changed. One opened from storage keeps its key,
 * unless another tab has written there since: then both versions are kept.
 */
export function saverFor(opened?: KeptScene, storedAt?: string): Saver {
  // Looking at another squadron is not a change worth a save of its own.
  const content = (scene: KeptScene): string =>
    JSON.stringify([makeSceneFile({ ...scene, target: undefined }), scene.phase]);
  let key = storedAt;
  let stored = key && readStoredText(key);
  let saved = opened && content(opened);
  return (scene) => {
    const changed = content(scene);
    if (changed === saved) return key;
    const at = key && readStoredText(key) === stored ? key : newStoredKey(KEY_START);
    if (!writeStored(at, { ...makeSceneFile(scene), phase: scene.phase, savedAt: Date.now() })) return false;
    [key, stored, saved] = [at, readStoredText(at), changed];
    return key;
  };
}
