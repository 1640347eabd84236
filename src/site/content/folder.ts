import { globSync } from 'node:fs';
import { listed } from '../../engine/common/words.ts';
import { SITE_PAGES } from './addresses.ts';
import type { Engine } from './engines.ts';
import { readYaml } from './files.ts';
import type { Reading } from './read.ts';
import { descriptorSchema, ID } from './schemas.ts';

const FILES = ['game.yaml', 'art.svg', 'glossary.yaml', 'sources.yaml', 'search.yaml', 'quick-reference.mdx'];
const FOLDERS = ['rules/*.mdx', 'rules/*.asks.yaml', 'rulings/*.mdx'];

/** Checks a game's folder as a whole: its name, its descriptor, its data, and that nothing in it goes unread. */
export function checkFolder({ game, root, check }: Reading, engine?: Engine): void {
  const folder = `content/${game}/`;
  if (!ID.test(game)) check.fault(folder, "name a game's folder in lower-case words joined by hyphens");
  if (SITE_PAGES.includes(game)) check.fault(folder, `/${game}/ is another page; give this game another name`);
  check.need(`${game} chapter`, 'chapter 0', folder, 'each folder here is a game, and needs rules/00-overview.mdx');
  for (const id of engine?.ruleIds ?? []) {
    check.need(`${game} rule`, id, `${folder}rules/`, `the engine cites "${id}", but no chapter has that rule`);
  }
  for (const written of readYaml(`${folder}game.yaml`, root)) check.fields(descriptorSchema, written);
  const data = Object.entries(engine?.data ?? {});
  for (const [pattern, format] of data) for (const file of readYaml(folder + pattern, root)) check.run(format, file);

  const replayed = [
    engine && 'examples/*.yaml',
    engine?.figure && 'figures/*.yaml',
    engine?.puzzle && 'puzzles/*.yaml',
  ].flatMap((each) => each ?? []);
  const known = [...FILES, ...FOLDERS, ...replayed, ...data.map(([pattern]) => pattern)];
  const cwd = `${root}/${folder}`;
  const read = new Set(globSync(known, { cwd }));
  for (const file of globSync('**/*.*', { cwd }).filter((each) => !read.has(each))) {
    check.fault(`${folder}${file}:1`, `nothing reads this file; this game's folder may hold ${listed(known)}`);
  }
}
