import { useLayoutEffect, useState } from 'preact/hooks';
import { readFleetList } from '../../../engine/exogorth/fleet/read-list.ts';
import { NO_FLEET, type FleetFile } from '../../../engine/exogorth/formats/fleet-file.ts';
import { watchStorage } from '../../common/storage.ts';
import { loadFleetFile, saveFleetFile, storedFleetText } from '../stored/fleet.ts';

interface Kept {
  file: FleetFile;
  unsaved?: boolean;
  /** Why what is stored could not be opened. It stays there until a list replaces it. */
  damage?: string;
  /** The fleet that stands while the text in the field is refused. */
  standing?: FleetFile;
}

/** The reader's fleet, which every tab shares. A text that is refused never replaces it. */
export function useFleetFile(): [Kept, (file: FleetFile) => void] {
  const [kept, setKept] = useState<Kept>({ file: NO_FLEET });
  useLayoutEffect(() => {
    let seen: string | undefined;
    return watchStorage(() => {
      if (seen === (seen = storedFleetText())) return;
      const stored = loadFleetFile();
      setKept(stored?.ok ? { file: stored.value } : { file: NO_FLEET, damage: stored?.message });
    });
  }, []);
  function keep(file: FleetFile): void {
    const read = readFleetList(file.list);
    if (!read.ok) return setKept(({ file: before, standing = before }) => ({ file, standing }));
    const squadrons = read.value.squadrons.map(({ preset, count }) => ({ card: preset.name, count }));
    setKept({ file, unsaved: !saveFleetFile({ ...file, squadrons }) });
  }
  return [kept, keep];
}
