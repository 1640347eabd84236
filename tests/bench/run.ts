// `npm run bench` builds the site and runs every topic; `npm run bench -- search pages` runs some.
import { readdirSync } from 'node:fs';
import { cpus } from 'node:os';
import { startBench } from './harness.ts';

const known = readdirSync(import.meta.dirname).flatMap((name) => /^(.*)\.bench\.ts$/.exec(name)?.[1] ?? []);
const asked = process.argv.slice(2);
const strange = asked.find((topic) => !known.includes(topic));
if (strange) {
  console.error(`There is no topic "${strange}". The topics are ${known.join(', ')}.`);
  process.exit(1);
}

console.log(`${cpus().length} × ${cpus()[0].model}, Node ${process.versions.node}`);
const bench = await startBench();
try {
  for (const topic of asked.length > 0 ? asked : known) {
    console.log(`\n${topic}`);
    await (await import(`./${topic}.bench.ts`)).default(bench);
  }
} finally {
  const missed = await bench.finish();
  if (missed.length > 0) console.log(`\nTargets missed:\n  ${missed.join('\n  ')}`);
}
