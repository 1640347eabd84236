import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { parseSceneFile } from '../../../engine/exogorth/formats/scene-file.ts';
import { BackupLink } from '../../common/BackupLink.tsx';
import type { Slot, Stored } from '../../common/collection.ts';
import { Dialog } from '../../common/Dialog.tsx';
import { download } from '../../common/download.ts';
import { readJsonFile } from '../../common/json.ts';
import { Notice } from '../../common/Notice.tsx';
import type { Desk } from './desk.ts';
import { Renamable } from './fields.tsx';
import { READY_SCENES } from './ready.ts';
import { saverFor, scenes, type KeptScene } from './saves.ts';
import { titleOf } from './title.ts';

/** Not `toLocaleString`, whose first call holds up a slow phone. */
function whenSaved(date: Date): string {
  return `${date.toDateString()}, ${date.toTimeString().slice(0, 5)}`;
}

interface SavedProps {
  save: Stored<KeptScene>;
  open: Desk['open'];
  onName: (scene: KeptScene, name: string) => void;
  onDelete: () => void;
}

function SavedScene({ save, open, onName, onDelete }: SavedProps): JSX.Element {
  const { slot, savedAt, value: scene } = save;
  const [doubted, setDoubted] = useState(false);
  return (
    <li>
      {scene.ok ? (
        <Renamable name={titleOf(scene.value)} onName={(name) => onName(scene.value, name)}>
          <button type="button" class="calc-scene" onClick={() => open(scene.value, saverFor(scene.value, slot))}>
            {titleOf(scene.value)} <span class="muted">{whenSaved(new Date(savedAt))}</span>
          </button>
        </Renamable>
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

export function ScenesDialog({ onClose, ...desk }: Desk & { onClose: () => void }): JSX.Element {
  const open: Desk['open'] = (...opened) => (desk.open(...opened), onClose());
  const [edits, setEdits] = useState(0);
  const saves = useMemo(scenes.list, [edits, desk.saving]);
  const [few] = useState(saves.length < 4);
  const [fault, setFault] = useState<string>();
  function rename(slot: Slot, scene: KeptScene, name: string): void {
    // The open scene saves itself, and would take a change made behind its back for another tab's.
    if (slot.key === desk.saving?.slot?.key) return desk.change(() => ({ name }));
    const { status } = saverFor(scene, slot)({ ...scene, name });
    setFault(status === 'failed' ? 'The name was not saved: the browser’s storage is full or blocked.' : undefined);
    setEdits(edits + 1);
  }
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
                  onName={(scene, name) => rename(save.slot, scene, name)}
                  onDelete={() => (scenes.remove(save.slot.key), setEdits(edits + 1))}
                />
              ))}
            </ul>
            <BackupLink />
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
