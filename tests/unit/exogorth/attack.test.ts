import { describe, expect, test } from 'vitest';
import { adviceLines } from '../../../src/engine/exogorth/words/advice-lines.ts';
import { applyToAttack, startAttack } from '../../../src/engine/exogorth/rules/attack.ts';
import { tokenText } from '../../../src/engine/exogorth/rules/defender.ts';
import { rollDice } from '../../../src/engine/exogorth/rules/dice.ts';
import { attackOdds } from '../../../src/engine/exogorth/rules/odds.ts';
import {
  apply,
  endRound,
  laterDice,
  legalMoves,
  startPhase,
  toPlay,
} from '../../../src/engine/exogorth/rules/phase.ts';
import { fraction, percent } from '../../../src/engine/exogorth/words/numbers.ts';
import { layout, refusalOf, stateOf } from './tables.ts';

const FACES = { h: 'hit', c: 'critical', a: 'accuracy' };
const roll = (letters: string) => ({ type: 'roll', faces: [...letters].map((letter) => FACES[letter]) });
const lock = (...tokens) => ({ type: 'lock', tokens });
const spend = (token, die?) => ({ type: 'spend', token, die });
const resolve = { type: 'resolve' };
const defender = (tokens: string, hull = 3) =>
  layout(`s: {is: TIE Fighter, hull: ${hull}, tokens: [${tokens}]}`).squadrons[0];
const attackAfter = (target, moves) =>
  moves.reduce((attack, move) => stateOf(applyToAttack(attack, move)), startAttack(target, 3));

test.for([
  ['only hits count', '', [roll('hca')], 2, true, ''],
  ['no damage, no flip', '', [roll('cca')], 3, false, ''],
  ['three hits destroy', '', [roll('hhh')], 0, true, ''],
  ['brace rounds up', 'brace', [roll('hhh'), spend(0)], 1, true, 'exhausted brace'],
  ['brace cannot stop one', 'brace', [roll('hcc'), spend(0)], 2, true, 'exhausted brace'],
  ['scatter saves the slider', 'scatter', [roll('hhh'), spend(0)], 3, false, 'exhausted scatter'],
  ['an exhausted token is discarded', 'exhausted scatter', [roll('hhh'), spend(0)], 3, false, 'discarded scatter'],
  ['a lock does not exhaust', 'scatter', [roll('hha'), lock(0)], 1, true, 'scatter'],
  [
    'one lock leaves the other brace',
    'brace, brace',
    [roll('hha'), lock(0), spend(1)],
    2,
    true,
    'brace, exhausted brace',
  ],
  [
    'evade, then brace',
    'brace, evade',
    [roll('hhh'), spend(1, 0), roll('c'), spend(0)],
    2,
    true,
    'exhausted brace, exhausted evade',
  ],
  [
    'brace halves the final total',
    'brace, evade',
    [roll('hhh'), spend(0), spend(1, 2), roll('a')],
    2,
    true,
    'exhausted brace, exhausted evade',
  ],
])('%s', ([, tokens, moves, hull, activated, left]) => {
  const after = attackAfter(defender(tokens), [...moves, resolve]).defender;
  expect([after.hull, after.activated, after.defense.map(tokenText).join(', ')]).toEqual([hull, activated, left]);
});

test('an activated squadron stays activated', () => {
  for (const faces of ['hcc', 'ccc'])
    expect(attackAfter({ ...defender(''), activated: true }, [roll(faces), resolve]).defender.activated).toBe(true);
});

test.for([
  ['', [roll('hh')], 'attack-steps wrong-dice'],
  ['brace', [spend(0)], 'attack-steps out-of-order'],
  ['brace', [roll('hha'), spend(0)], 'attack-steps out-of-order'],
  ['brace, scatter', [roll('hha'), lock(0, 1)], 'accuracy too-many-locks'],
  ['scatter', [roll('hha'), lock(0), spend(0)], 'accuracy token-locked'],
  ['brace, brace', [roll('hhh'), spend(0), spend(1)], 'defense-tokens type-spent'],
  ['brace', [roll('hhh'), spend(0), spend(0)], 'defense-tokens type-spent'],
  ['discarded brace', [roll('hhh'), spend(0)], 'defense-tokens no-such-token'],
  ['evade, brace', [roll('hhh'), spend(0, 0), roll('a'), lock(1)], 'evade late-accuracy'],
  ['evade', [roll('hhh'), spend(0, 3)], 'evade no-such-die'],
  ['evade, scatter', [roll('hhh'), spend(1), spend(0, 0)], 'evade no-such-die'],
])('refusal %#: [%s]', ([tokens, moves, expected]) => {
  expect(refusalOf(applyToAttack(attackAfter(defender(tokens), moves.slice(0, -1)), moves.at(-1)))).toBe(expected);
});

test.for([
  ['brace, scatter', 'hha', [], {}, ['Attacker: lock scatter.', 'Defender: spend brace.']],
  ['brace, scatter', 'hhh', [], {}, ['Defender: spend scatter.']],
  ['brace, brace', 'hha', [], {}, ['Attacker: no lock makes a difference.', 'Defender: spend brace.']],
  ['brace', 'hcc', [], {}, ['Defender: spend nothing, and take 1 damage.']],
  ['exhausted brace, brace', 'hhc', [], {}, ['Defender: spend brace.']],
  ['evade, scatter', 'hcc', [], {}, ['Defender: spend scatter.']],
  ['evade, brace', 'hhh', [], {}, ['Defender: spend evade on a hit.']],
  ['exhausted scatter', 'hcc', [], {}, ['Defender: spend exhausted scatter, which discards it.']],
  ['exhausted scatter', 'hcc', [], { neverDiscard: true }, ['Defender: spend nothing, and take 1 damage.']],
  ['exhausted scatter', 'hcc', [3], { goal: 'activate' }, ['Defender: spend exhausted scatter, which discards it.']],
  ['exhausted scatter', 'hcc', [3], { goal: 'destroy' }, ['Defender: spend exhausted scatter, which discards it.']],
])('advice %#: [%s] against %s', ([tokens, faces, later, tactics, expected]) => {
  const lines = adviceLines(attackAfter(defender(tokens), [roll(faces)]), later, { goal: 'damage', ...tactics });
  expect(lines.slice(0, -1).map(({ text }) => text)).toEqual(expected);
});

test('three dice against no tokens are three coin tosses', () => {
  expect(attackOdds(defender(''), [3]).distribution.map(fraction)).toEqual(['1/8', '3/8', '3/8', '1/8']);
  expect(attackOdds(defender(''), [])).toEqual({ damage: 0, destroy: 0, activate: 0, distribution: [1] });
});

test('never discarding makes an exhausted token worth nothing', () => {
  expect(attackOdds(defender('exhausted scatter'), [3, 2], { goal: 'damage', neverDiscard: true })).toEqual(
    attackOdds(defender(''), [3, 2]),
  );
});

test('a percentage never rounds to impossible or certain', () => {
  expect([0, 1 / 4096, 0.125, 4095 / 4096, 1].map(percent)).toEqual(['0%', '<0.1%', '12.5%', '>99.9%', '100%']);
});

test('seeded dice show hits half the time and accuracies a quarter', () => {
  const [faces] = rollDice(1, 8000);
  const share = (face) => faces.filter((each) => each === face).length / faces.length;
  expect(Math.abs(share('hit') - 0.5) + Math.abs(share('accuracy') - 0.25)).toBeLessThan(0.03);
});

describe('the Squadron Phase', () => {
  const ONE =
    'a: exogorth-1, ace: {is: Howlrunner, owner: second, from: a, gap: 30}, x: {is: X-wing, from: a, gap: 30, bearing: left}, far: {is: X-wing, at: [99, 99]}, ship: {is: ship-small, touching: a, bearing: up}';
  const TWO = `${ONE}, b: {is: exogorth-2, from: ace, gap: 30}`;
  const choose = (exogorth) => ({ type: 'choose', exogorth });
  const target = (squadron) => ({ type: 'target', squadron });
  const after = (text, moves) =>
    moves.reduce((phase, move) => stateOf(apply(phase, move)), startPhase(layout(text), 'seed'));
  const FIRST_ROUND = [choose('a'), target('x'), roll('ccc'), resolve, target('ace'), roll('hhh'), spend(1), resolve];

  test('every squadron in range is a target, whoever owns it, and no ship is', () => {
    expect(legalMoves(after(TWO, [choose('a')]))).toEqual([target('ace'), target('x')]);
  });

  test('the second player chooses first, and each defender’s opponent rolls', () => {
    const turns = Array.from({ length: 9 }, (_, moves) => toPlay(after(TWO, FIRST_ROUND.slice(0, moves))));
    expect(turns.join(' ')).toBe('second second second first second first second second first');
  });

  test('the first player must take the other exogorth, and tokens stay spent', () => {
    expect(refusalOf(apply(after(TWO, FIRST_ROUND), choose('a')))).toBe('choose-exogorth not-choosable');
    expect(laterDice(after(TWO, FIRST_ROUND.slice(0, 5)))).toEqual([3]);
    const end = after(TWO, [...FIRST_ROUND, choose('b'), target('ace'), roll('hhh'), spend(1), resolve]);
    expect([end.step, end.table.squadrons[0].defense.map(tokenText)]).toEqual(['done', ['brace', 'discarded scatter']]);
  });

  test('an exogorth out of range is no later attack', () => {
    expect(laterDice(after(`${ONE}, b: {is: exogorth-2, at: [800, 800]}`, FIRST_ROUND.slice(0, 5)))).toEqual([]);
  });

  test('a squadron is attacked once by each exogorth, and not once destroyed', () => {
    expect(refusalOf(apply(after(TWO, FIRST_ROUND.slice(0, 4)), target('x')))).toBe('attack-each not-a-target');
    expect(after(TWO, [...FIRST_ROUND.slice(0, 6), resolve, choose('b')]).step).toBe('done');
  });

  test('a lone exogorth attacks once, and with none there is no attack', () => {
    expect([after(ONE, FIRST_ROUND).step, after('x: X-wing', []).step]).toEqual(['done', 'done']);
  });

  test('the end of the round readies exhausted tokens only', () => {
    const { table } = endRound(layout('s: {is: Howlrunner, tokens: [exhausted brace, discarded scatter]}'));
    expect(table.squadrons[0].defense.map(tokenText)).toEqual(['brace', 'discarded scatter']);
  });
});
