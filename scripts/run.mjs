// Runs a shell command with a new enough Node and the locked dependencies, getting either if it is missing.
import { spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { delimiter, dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';

const NODE_MAJOR = 24;
const root = join(dirname(fileURLToPath(import.meta.url)), '..');

/** @param {string} message @returns {never} */
function stop(message) {
  console.error(message);
  process.exit(1);
}

/** @returns {string} the folder that holds a suitable `node` */
function findNode() {
  if (parseInt(process.versions.node) >= NODE_MAJOR) return dirname(process.execPath);
  const prefix = join(root, '.node');
  if (!existsSync(join(prefix, 'bin', 'node'))) {
    console.error(`Node ${process.versions.node} is too old; getting Node ${NODE_MAJOR} from conda-forge into .node/`);
    const options = ['create', '-q', '-y', '-p', prefix, '-c', 'conda-forge', `nodejs=${NODE_MAJOR}`];
    if (spawnSync('micromamba', options, { stdio: 'inherit' }).status !== 0) {
      stop(`Install Node ${NODE_MAJOR} or later (https://nodejs.org), or micromamba, and run this again.`);
    }
  }
  return join(prefix, 'bin');
}

const PATH = [findNode(), join(root, 'node_modules', '.bin'), process.env.PATH].join(delimiter);
const env = { ...process.env, PATH, ASTRO_TELEMETRY_DISABLED: '1' };

/** @param {string} command @returns {number} its exit status */
function run(command) {
  return spawnSync(command, { cwd: root, env, shell: true, stdio: 'inherit' }).status ?? 1;
}

const stamp = join(root, 'node_modules', '.installed-lock');
const lock = createHash('sha256')
  .update(readFileSync(join(root, 'package-lock.json')))
  .digest('hex');
if (!existsSync(stamp) || readFileSync(stamp, 'utf8') !== lock) {
  // No dependency needs an install script, and our own `prepare` would come back here.
  if (run('npm ci --include=dev --ignore-scripts --no-global --no-dry-run') !== 0) stop('The install failed.');
  writeFileSync(stamp, lock);
}

const [command, ...rest] = process.argv.slice(2);
process.exit(run([command, ...rest.map((word) => JSON.stringify(word))].join(' ')));
