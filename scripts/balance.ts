// Plays seeded deals of the stand-in deck in every mode, and prints the tables of docs/reference/exoship-deck.md.
// Usage: npm run balance [-- DEALS]
import type { Mode } from '../src/engine/exoship/rules/deal.ts';
import { PLAYING_DECK } from '../src/engine/exoship/rules/playing-deck.ts';
import { BANDS } from '../src/engine/exoship/rules/score.ts';
import { abilityRate, bandRate, meanBestScore, PLAYERS, trial, winRate, type Trial } from './balance/measure.ts';

const deals = Number(process.argv[2] ?? 1000);
if (!Number.isInteger(deals) || deals < 1) {
  console.error('Give the number of deals for each mode as a whole number, such as: npm run balance -- 100');
  process.exit(2);
}

const percent = (value: number): string => `${value.toFixed(1)}%`;

function printTable(head: string[], rows: string[][]): void {
  console.log(`\n${[head, head.map(() => '---'), ...rows].map((cells) => `| ${cells.join(' | ')} |`).join('\n')}`);
}

function play(name: string, mode: Mode): Trial[] {
  console.error(`${name}: playing ${deals} deals`);
  return Array.from({ length: deals }, (_, index) => trial(PLAYING_DECK, `balance-${index}`, mode));
}

const modes = {
  Standard: play('Standard', { hard: false, mars: false }),
  Mars: play('Mars', { hard: false, mars: true }),
  Hard: play('Hard', { hard: true, mars: false }),
  'Hard and Mars': play('Hard and Mars', { hard: true, mars: true }),
};
const { Standard: standard, Hard: hard } = modes;
const abilities = PLAYING_DECK.founders.map(({ name, ability }, founder) => ({
  name,
  ability,
  rate: abilityRate(standard, founder),
}));

printTable(
  ['Mode', 'Best play wins', 'Greedy play wins', 'Random play wins', 'Mean best score'],
  Object.entries(modes).map(([name, trials]) => [
    name,
    ...PLAYERS.map((player) => percent(winRate(trials, player))),
    meanBestScore(trials).toFixed(2),
  ]),
);
printTable(
  ['Band, in standard mode', 'Best play', 'Greedy play', 'Random play'],
  BANDS.map(({ range, title }) => [
    `${range}: ${title}`,
    ...PLAYERS.map((player) => percent(bandRate(standard, player, title))),
  ]),
);
printTable(
  ['Founder', 'Ability', 'Best lines that use it'],
  abilities.map(({ name, ability, rate }) => [name, ability.name, percent(rate)]),
);

const greedy = winRate(standard, 'greedy');
const targets = Object.entries({
  'Best play wins at least 90%': winRate(standard, 'best') >= 90,
  'Greedy play wins 20–50%': greedy >= 20 && greedy <= 50,
  'Random play wins under 3%': winRate(standard, 'random') < 3,
  'Every band occurs': BANDS.every(({ title }) => PLAYERS.some((player) => bandRate(standard, player, title) > 0)),
  'Every ability is in 5–60% of best lines': abilities.every(({ rate }) => rate >= 5 && rate <= 60),
  'Hard mode is at least 60% winnable': winRate(hard, 'best') >= 60,
  'Hard mode cuts greedy wins by a third, and the mean best score by half a point':
    winRate(hard, 'greedy') <= (greedy * 2) / 3 && meanBestScore(hard) <= meanBestScore(standard) - 0.5,
});
printTable(
  ['Target', 'Result'],
  targets.map(([target, met]) => [target, met ? 'met' : 'MISSED']),
);
process.exitCode = targets.every(([, met]) => met) ? 0 : 1;
