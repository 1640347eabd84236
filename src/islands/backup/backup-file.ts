import * as v from 'valibot';
import { valueAt } from '../../engine/common/path.ts';
import { respellFields } from '../../engine/common/respell.ts';
import { failure, success, type Result } from '../../engine/common/result.ts';
import { parseWith, refuseNewer } from '../../engine/common/schema.ts';
import { readJsonFile } from '../common/json.ts';
import type { Entry } from '../common/storage.ts';

const FORMAT = 'exo-rules-backup';
const VERSION = 1;
/** Browsers give a site about 5 million letters of storage. */
const MAX_MEGABYTES = 30;
const MAX_ENTRIES = 50_000;

const entrySchema = v.object(
  { key: v.pipe(v.string('must be text'), v.trim(), v.nonEmpty('must not be empty')), text: v.string('must be text') },
  'must have a key and a text',
);
const backupSchema = v.object({
  format: v.unknown(),
  version: v.literal(VERSION, `must be ${VERSION}`),
  entries: v.pipe(v.array(entrySchema, 'must be a list'), v.maxLength(MAX_ENTRIES, `the limit is ${MAX_ENTRIES}`)),
});

/** Each entry stays the text that was stored, so that one that is damaged, or from a later release, travels whole. */
export function backupText(entries: readonly Entry[], now: Date): string {
  const json = JSON.stringify({ format: FORMAT, version: VERSION, madeAt: now, entries }, null, 2);
  // Unescaped, this letter would be taken for a sign that the file is not UTF-8.
  return `${json.replaceAll('\uFFFD', '\\ufffd')}\n`;
}

export async function readBackup(file: Blob): Promise<Result<Entry[]>> {
  const json = await readJsonFile(file, 'backup', MAX_MEGABYTES);
  if (!json.ok) return json;
  const data = respellFields(backupSchema, json.value);
  const format = valueAt(data, ['format']);
  if (typeof format !== 'string' || format.trim().toLowerCase() !== FORMAT)
    return failure('it is not a backup made on this page; a single deck or scene is imported where those are listed');
  const backup = refuseNewer(data, VERSION) ?? parseWith(backupSchema, data);
  return backup.ok ? success(backup.value.entries) : backup;
}
