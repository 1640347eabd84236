import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { parseSceneFile } from '../../../engine/exogorth/formats/scene-file.ts';
import { Dialog } from '../../common/Dialog.tsx';
import { download } from '../../common/download.ts';
import { readJsonFile } from '../../common/json.ts';
import { readStoredText, removeStored } from '../../common/storage.ts';
import { READY_SCENES } from './ready.ts';
import { listSaves, saverFor, type Save } from './saves.ts';
import type { Open } from './useWork.ts';

/** Not `toLocaleString`, whose first call holds up a slow phone. */
function whenSaved(date: Date): string {
  return `${date.toDateString()}, ${date.toTimeString().slice(0, 5)}`;
}

function SavedScene({
  save: { key, time, scene },
  open,
  onDelete,
}: {
  save: Save;
  open: Open;
  onDelete: () => void;
}): JSX.Element {
  const [doubted, setDoubted] = useState(false);
  return (
    <li>
      {scene.ok ? (
        <button type="button" class="calc-scene" onClick={() => open(scene.value, saverFor(scene.value, key))}>
          {scene.value.name} <span class="muted">{whenSaved(new Date(time))}</span>
        </button>
      ) : (
        <button
          type="button"
          class="calc-scene"
          onClick={() => download('damaged-scene.json', readStoredText(key) ?? '')}
        >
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
  const [saves, setSaves] = useState(listSaves);
  const [few] = useState(saves.length < 4);
  const [fault, setFault] = useState<string>();
  async function importFile(input: HTMLInputElement): Promise<void> {
    const [file] = input.files ?? [];
    if (!file) return;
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
                  key={save.key}
                  save={save}
                  open={open}
                  onDelete={() => (removeStored(save.key), setSaves(saves.filter((each) => each !== save)))}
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
        {fault && (
          <p class="notice bad" role="alert">
            {fault}
          </p>
        )}
      </div>
    </Dialog>
  );
}
