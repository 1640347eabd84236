import { SUPPORT_IDS } from '../../src/engine/exogorth/rules/abilities.ts';
import { freshSupporter } from '../../src/engine/exogorth/rules/card-effects.ts';
import { attackOdds } from '../../src/engine/exogorth/rules/odds.ts';
import { freshSquadron, PRESETS } from '../../src/engine/exogorth/rules/presets.ts';
import { median, type Bench } from './harness.ts';

export default function odds(bench: Bench) {
  const support = SUPPORT_IDS.map(freshSupporter);
  function timeOf(defender) {
    const times = Array.from({ length: bench.repeats(5) }, () => {
      const start = performance.now();
      // A copy, since a solver is kept for as long as its defender.
      attackOdds({ ...defender, support }, [3, 3]);
      return performance.now() - start;
    });
    return median(times);
  }
  const slowest = Math.max(...PRESETS.map((preset) => timeOf(freshSquadron(preset))));
  bench.report('Odds of two attacks with all its support, for the slowest squadron card, in Node', slowest, 'ms');
  const defense = ['brace', 'scatter', 'evade', 'evade'].map((type) => ({ type, state: 'ready' }));
  bench.report(
    'The same for a made-up squadron with four tokens and all six supporters',
    timeOf({ hull: 7, defense }),
    'ms',
  );
}
