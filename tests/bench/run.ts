// `npm run bench` builds the site and runs every topic; `npm run bench -- search pages` runs some.
// TRIAL=1 makes each measurement once, to see that the steps still work.
import { readdirSync } from 'node:fs';
import { cpus } from 'node:os';
import { isMet, TABLE_HEAD, tableRow, type Figure } from './figures.ts';
import { startBench } from './harness.ts';

const known = readdirSync(import.meta.dirname).flatMap((name) => /^(.*)\.bench\.ts$/.exec(name)?.[1] ?? []);
const asked = process.argv.slice(2);
const strange = asked.find((topic) => !known.includes(topic));
if (strange) {
  console.error(`There is no topic "${strange}". The topics are ${known.join(', ')}.`);
  process.exit(1);
}

const isTrial = process.env.TRIAL === '1';
const figures: Figure[] = [];
let topic: string;
const bench = await startBench(isTrial, (figure) => {
  figures.push({ ...figure, topic });
  console.log(tableRow(figures.at(-1)!));
});

// The table goes to standard output, and all else to standard error.
const machine = `${cpus().length} × ${cpus()[0].model}, Node ${process.versions.node}, Chromium ${bench.browserVersion}`;
console.log(`${isTrial ? 'A trial, too short to quote,' : 'Measured'} on ${machine}.\n\n${TABLE_HEAD}`);
const notes: string[] = [];
for (topic of asked.length > 0 ? asked : known) {
  const start = performance.now();
  try {
    await (await import(`./${topic}.bench.ts`)).default(bench);
    notes.push(`${topic} took ${Math.round((performance.now() - start) / 1000)} s.`);
  } catch (error) {
    notes.push(`${topic} FAILED: ${error.stack}`);
    process.exitCode = 1;
  }
}
await bench.finish();
console.error(['', ...notes, `Targets missed: ${figures.filter((figure) => !isMet(figure)).length}.`].join('\n'));
