import * as v from 'valibot';
import { parseWith } from '../../../engine/common/schema.ts';
import { findPreset, type Preset } from '../../../engine/exogorth/rules/presets.ts';
import { readStored, writeStoredText } from '../../common/storage.ts';

const KEY = 'exogorth-recent-squadrons';
const MOST = 5;
const schema = v.object({ version: v.literal(1), names: v.array(v.string()) });

/** The latest picked first. They are only a shortcut, so nothing is said if they cannot be read or kept. */
export function recentSquadrons(): Preset[] {
  const stored = readStored(KEY, (data) => parseWith(schema, data));
  return stored?.ok ? stored.value.names.flatMap((name) => findPreset(name) ?? []) : [];
}

export function rememberSquadron(preset: Preset): void {
  const recent = [...new Set([preset, ...recentSquadrons()])].slice(0, MOST);
  writeStoredText(KEY, JSON.stringify({ version: 1, names: recent.map(({ name }) => name) }));
}
