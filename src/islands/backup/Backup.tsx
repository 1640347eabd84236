import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { withBase } from '../common/base.ts';
import { download } from '../common/download.ts';
import { Notice } from '../common/Notice.tsx';
import { storedEntries, watchStorage, type Entry } from '../common/storage.ts';
import { backupText, readBackup } from './backup-file.ts';
import { tally } from './kinds.ts';
import { reportOf, type Report } from './report.ts';
import { restore } from './restore.ts';
import { Safety } from './Safety.tsx';

function backUp(): void {
  const now = new Date();
  const file = new Blob([backupText(storedEntries(), now)], { type: 'application/json' });
  // Swedish dates read 2027-01-31, and this one is the reader's own day.
  download(`exo-rules-backup-${now.toLocaleDateString('sv')}.json`, file);
}

async function restoreFrom(file: File): Promise<Report> {
  const backup = await readBackup(file);
  if (!backup.ok)
    return { tone: 'bad', lines: [`${file.name} was not restored: ${backup.message}.`, 'Nothing was changed.'] };
  return reportOf(restore(backup.value));
}

export function Backup(): JSX.Element {
  const [entries, setEntries] = useState<Entry[]>();
  const [report, setReport] = useState<Report>();
  useEffect(() => watchStorage(() => setEntries(storedEntries())), [report]);
  const kept = tally(entries ?? []);

  async function choose(input: HTMLInputElement): Promise<void> {
    const file = input.files?.[0];
    if (file) setReport(await restoreFrom(file));
    // Otherwise the same file could not be chosen again.
    input.value = '';
  }

  return (
    <div class="backup needs-script">
      <section class="panel stack">
        <h2>In this browser</h2>
        <ul class="row">
          {kept.map(({ kind: { path }, words }) => (
            <li>{path ? <a href={withBase(path)}>{words}</a> : <span>{words}</span>}</li>
          ))}
          {kept.length === 0 && <li>{entries && 'Nothing is saved here yet.'}</li>}
        </ul>
        <button type="button" class="primary" disabled={kept.length === 0} onClick={backUp}>
          Back up everything
        </button>
      </section>
      <section class="panel stack">
        <h2>Restore</h2>
        <p>A backup adds what this browser lacks. Nothing here is overwritten.</p>
        <label class="button">
          Restore from a backup
          <input type="file" accept=".json,application/json" onChange={(event) => choose(event.currentTarget)} />
        </label>
        <Notice tone={report?.tone} message={report?.lines[0]}>
          {report?.lines.slice(1).map((line) => (
            <p>{line}</p>
          ))}
        </Notice>
      </section>
      <Safety hasWork={kept.length > 0} />
    </div>
  );
}
