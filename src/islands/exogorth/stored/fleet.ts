import { useLayoutEffect, useState } from 'preact/hooks';
import type { Result } from '../../../engine/common/result.ts';
import type { Fleet } from '../../../engine/exogorth/fleet/read-list.ts';
import { parseFleetFile, type FleetFile } from '../../../engine/exogorth/formats/fleet-file.ts';
import { findPreset } from '../../../engine/exogorth/rules/presets.ts';
import { readStored, readStoredText, removeStored, watchStorage, writeStored } from '../../common/storage.ts';

const KEY = 'exogorth-fleet';

export const storedFleetText = (): string | undefined => readStoredText(KEY);

/** Undefined when none is kept. */
export const loadFleetFile = (): Result<FleetFile> | undefined => readStored(KEY, parseFleetFile);

/** False when storage is full or blocked. An empty list is no fleet, so a backup's can take its place. */
export function saveFleetFile(file: FleetFile): boolean {
  if (file.list.trim()) return writeStored(KEY, file);
  removeStored(KEY);
  return true;
}

/** The squadrons of the fleet that was pasted on the fleet page, in this tab or another. */
export function useFleetSquadrons(): Fleet['squadrons'] {
  const [file, setFile] = useState<Result<FleetFile>>();
  useLayoutEffect(() => watchStorage(() => setFile(loadFleetFile())), []);
  return (file?.ok ? file.value.squadrons : []).flatMap(({ card, count }) => {
    const preset = findPreset(card);
    return preset ? { preset, count } : [];
  });
}
