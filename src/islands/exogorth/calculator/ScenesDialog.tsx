import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { parseSceneFile } from '../../../engine/exogorth/formats/scene-file.ts';
import type { Stored } from '../../common/collection.ts';
import { Dialog } from '../../common/Dialog.tsx';
import { download } from '../../common/download.ts';
import { readJsonFile } from '../../common/json.ts';
import { Notice } from '../../common/Notice.tsx';
import { READY_SCENES } from './ready.ts';
import { saverFor, scenes, type KeptScene } from './saves.ts';
import type { Working } from './useWork.ts';

type Open = Working['open'];

/** Not `toLocaleString`, whose first call holds up a slow phone. */
function whenSaved(date: Date): string {
  return `${date.toDateString()}, ${date.toTimeString().slice(0, 5)}`;
}

function SavedScene({
  save,
  open,
  onDelete,
}: {
  save: Stored<KeptScene>;
  open: Open;
  onDelete: () => void;
}): JSX.Element {
  const { slot, savedAt, value: scene } = save;
  const [doubted, setDoubted] = useState(false);
  return (
    <li>
      {scene.ok ? (
        <button type="button" class="calc-scene" onClick={() => open(scene.value, saverFor(scene.value, slot))}>
          {scene.value.name} <span class="muted">{whenSaved(new Date(savedAt))}</span>
        </button>
      ) : (
        <button type="button" class="calc-scene" onClick={() => download('damaged-scene.json', slot.text)}>
          Download a damaged scene <span class="muted">It cannot be opened: {scene.message}.</span>
        </button>
      )}
      <button
        type="button"
        class="quiet"
        onBlur={() => setDoubted(false)}
        onClick={({ currentTarget }) => {
          if (!doubted) return setDoubted(true);
          // This button is about to go.
          currentTarget.closest('dialog')?.querySelector('button')?.focus({ preventScroll: true });
          onDelete();
        }}
      >
        {doubted ? 'Delete for good?' : 'Delete'}
      </button>
    </li>
  );
}

export function ScenesDialog({ open, onClose }: { open: Open; onClose: () => void }): JSX.Element {
  const [saves, setSaves] = useState(scenes.list);
  const [few] = useState(saves.length < 4);
  const [fault, setFault] = useState<string>();
  async function importFile(input: HTMLInputElement): Promise<void> {
    const [file] = input.files ?? [];
    if (!file) return;
    setFault(undefined);
    const data = await readJsonFile(file, 'scene');
    const scene = data.ok ? parseSceneFile(data.value) : data;
    input.value = '';
    if (scene.ok) open(scene.value, saverFor());
    else setFault(`${file.name} could not be opened: ${scene.message}. Nothing has changed.`);
  }
  return (
    <Dialog title="Scenes" onClose={onClose}>
      <div class="stack">
        {saves.length > 0 && (
          <details open={few}>
            <summary>Saved in this browser ({saves.length})</summary>
            <ul class="calc-scenes">
              {saves.map((save) => (
                <SavedScene
                  key={save.slot.key}
                  save={save}
                  open={open}
                  onDelete={() => (scenes.remove(save.slot.key), setSaves(saves.filter((each) => each !== save)))}
                />
              ))}
            </ul>
          </details>
        )}
        <h3 class="kicker">Ready scenes</h3>
        <ul class="calc-scenes">
          {[...READY_SCENES.values()].map((scene) => (
            <li>
              <button type="button" class="calc-scene" onClick={() => open(scene)}>
                {scene.name}
              </button>
            </li>
          ))}
        </ul>
        <label class="field">
          Import a scene file
          <input type="file" accept=".json,application/json" onChange={(event) => importFile(event.currentTarget)} />
        </label>
        <Notice message={fault} />
      </div>
    </Dialog>
  );
}
