import { globSync } from 'node:fs';
import { delimiter, join, resolve } from 'node:path';

/** Where the set-up puts geckodriver, which Debian 12 does not package. */
export const GECKODRIVER_HOME = resolve('node_modules/.cache/geckodriver');

const FOLDERS = [...(process.env.PATH ?? '').split(delimiter), join(GECKODRIVER_HOME, 'bin')];

export const program = (name: string) => globSync(FOLDERS.map((folder) => join(folder, name))).at(0);
