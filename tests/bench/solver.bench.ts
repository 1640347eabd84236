import { readdirSync, readFileSync } from 'node:fs';
import { greedyPlayer, playOut } from '../../scripts/balance/players.ts';
import { orThrow } from '../../src/engine/common/result.ts';
import { deal, stateOf } from '../../src/engine/exoship/deal.ts';
import { legalMoves } from '../../src/engine/exoship/moves.ts';
import { after, settle } from '../../src/engine/exoship/play.ts';
import { PLAYING_DECK } from '../../src/engine/exoship/playing-deck.ts';
import { keyOf } from '../../src/engine/exoship/solver/key.ts';
import { solve } from '../../src/engine/exoship/solver/solve.ts';
import type { State } from '../../src/engine/exoship/state.ts';
import { percentile, type Bench } from './harness.ts';

const DEALS = 20;
const GAMES = 100;

function opening(seed: string, hard = false) {
  return settle(stateOf(PLAYING_DECK, deal(PLAYING_DECK, seed, { hard, mars: false }))).state;
}

/** Visits every position once, with the solver's own moves and keys, and prunes nothing. */
function mergingSearch(start: State) {
  // A set holds at most 2^24 keys.
  const seen = Array.from({ length: 64 }, () => new Set<string>());
  let best = 0;
  function visit(state: State) {
    if (state.ending?.won) best = Math.max(best, state.ending.score);
    if (state.ending) return;
    const keys = seen[(state.round * 11 + (state.stack[0] ?? 0)) % seen.length];
    if (keys.size < keys.add(keyOf(state)).size) for (const move of legalMoves(state)) visit(after(state, move));
  }
  visit(start);
  return best;
}

function timed(search: (state: State) => number) {
  const before = process.cpuUsage();
  const scores = Array.from({ length: DEALS }, (_, index) => search(opening(`bench-${index}`)));
  return { scores, seconds: process.cpuUsage(before).user / 1e6 };
}

async function hintTimes(bench: Bench, hard: boolean) {
  const states = Array.from({ length: GAMES }, (_, index) => {
    const { states } = playOut(opening(`hint-${index}`, hard), greedyPlayer, String(index));
    // A round's first decision has the most to search.
    return states.filter(({ round }, move) => round !== states[move - 1]?.round);
  }).flat();
  const file = readdirSync('dist/_astro').find(
    (name) => /^worker.*\.js$/.test(name) && readFileSync(`dist/_astro/${name}`, 'utf8').includes('dailySeed'),
  );
  if (!file) throw new Error('The build has no solver worker.');

  const { page } = await bench.newPage({ slowCpu: false });
  await page.goto(bench.url);
  const times = await page.evaluate(
    async ({ address, states }) => {
      const worker = new Worker(address, { type: 'module' });
      const times: number[] = [];
      for (const state of states) {
        const start = performance.now();
        worker.postMessage({ task: 'hint', input: [state] });
        const { data } = await new Promise<MessageEvent>((resolve) => (worker.onmessage = resolve));
        if (!data.ok) throw new Error(data.message);
        times.push(performance.now() - start);
      }
      return times;
    },
    { address: `${bench.url}_astro/${file}`, states },
  );
  await page.context().close();

  for (const [round, asked] of Map.groupBy(times, (_, index) => states[index].round)) {
    const name = `${hard ? 'hard' : 'standard'} hint in round ${round}, 95th percentile of ${asked.length}`;
    bench.report(name, percentile(asked, 95), 'ms', { atMost: 1000 });
  }
}

export default async function (bench: Bench) {
  await hintTimes(bench, false);
  await hintTimes(bench, true);
  const solver = timed((state) => orThrow(solve(state)).score ?? 0);
  const plain = timed(mergingSearch);
  bench.report(`solver, ${DEALS} opening positions`, solver.seconds, 's of CPU');
  bench.report('unpruned search that merges repeated positions', plain.seconds, 's of CPU');
  bench.report('solver speed-up', plain.seconds / solver.seconds, 'times', { atLeast: 20 });
  bench.report(
    'best scores that differ',
    solver.scores.filter((score, index) => score !== plain.scores[index]).length,
    'deals',
    { atMost: 0 },
  );
}
