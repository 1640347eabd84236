import { readdirSync, readFileSync } from 'node:fs';
import { greedyPlayer, playOut } from '../../scripts/balance/players.ts';
import { orThrow } from '../../src/engine/common/result.ts';
import { deal, stateOf } from '../../src/engine/exoship/rules/deal.ts';
import { legalMoves } from '../../src/engine/exoship/rules/moves.ts';
import { after, settle } from '../../src/engine/exoship/rules/play.ts';
import { PLAYING_DECK } from '../../src/engine/exoship/rules/playing-deck.ts';
import { keyOf } from '../../src/engine/exoship/solver/key.ts';
import { solve } from '../../src/engine/exoship/solver/solve.ts';
import type { State } from '../../src/engine/exoship/rules/state.ts';
import { fingerprintSet } from './fingerprints.ts';
import { percentile, type Bench } from './harness.ts';

const DEALS = 20;
const GAMES = 100;
/** Unpruned, an opening takes over a minute and the 20 take half an hour, so each is cut short unless UNPRUNED=all is set. */
const OPENING_LIMIT = process.env.UNPRUNED === 'all' ? Infinity : 1_500_000;

function opening(seed: string, hard = false) {
  return settle(stateOf(PLAYING_DECK, deal(PLAYING_DECK, seed, { hard, mars: false }))).state;
}

/** Visits every position, with the solver's own moves and keys, and prunes nothing. Gives NaN if cut short. */
function mergingSearch(start: State, limit: number) {
  const isNew = fingerprintSet(limit === Infinity && start.round === 1 ? 2 ** 27 : 2 ** 24);
  let [best, positions] = [0, 0];
  function visit(state: State) {
    if (state.ending?.won) best = Math.max(best, state.ending.score);
    if (positions++ > limit || state.ending) return;
    if (isNew(keyOf(state))) for (const move of legalMoves(state)) visit(after(state, move));
  }
  visit(start);
  return positions > limit ? NaN : best;
}

function timed(states: State[], search: (state: State) => number) {
  const before = process.cpuUsage();
  return { scores: states.map((state) => search(state)), seconds: process.cpuUsage(before).user / 1e6 };
}

function race(bench: Bench, name: string, states: State[], limit: number) {
  const solver = timed(states, (state) => orThrow(solve(state)).score ?? 0);
  const plain = timed(states, (state) => mergingSearch(state, limit));
  const finished = plain.scores.filter((score) => !Number.isNaN(score)).length;
  const differing = plain.scores.filter((score, index) => !Number.isNaN(score) && score !== solver.scores[index]);
  bench.compare(`Solving ${states.length} deals ${name}, CPU time`, solver.seconds, plain.seconds, 's', {
    beside: finished < states.length ? 'unpruned, cut short' : 'unpruned',
    atMost: 0.05,
  });
  if (finished > 0) bench.report(`Best scores that differ ${name}`, differing.length, '', { atMost: 0 });
}

async function hintTimes(bench: Bench, hard: boolean) {
  const states = Array.from({ length: bench.repeats(GAMES) }, (_, index) => {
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

  const rounds = Map.groupBy(times, (_, index) => states[index].round);
  const slowest = Math.max(...[...rounds.values()].map((asked) => percentile(asked, 95)));
  bench.report(`${hard ? 'Hard' : 'Standard'} game: a hint in its slowest round`, slowest, 'ms', { atMost: 1000 });
}

export default async function (bench: Bench) {
  await hintTimes(bench, false);
  await hintTimes(bench, true);
  const openings = Array.from({ length: bench.repeats(DEALS) }, (_, index) => opening(`bench-${index}`));
  race(bench, 'from the opening', openings, OPENING_LIMIT);
  const later = openings.map((state, index) =>
    playOut(state, greedyPlayer, String(index)).states.find(({ round }) => round === 3)!,
  );
  race(bench, 'from round 3', later, Infinity);
}
