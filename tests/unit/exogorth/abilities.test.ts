import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { orThrow } from '../../../src/engine/common/result.ts';
import { makePhaseFile } from '../../../src/engine/exogorth/formats/phase-file.ts';
import { replayPhaseFile } from '../../../src/engine/exogorth/formats/phase-replay.ts';
import { makeSceneFile, parseSceneFile } from '../../../src/engine/exogorth/formats/scene-file.ts';
import { applyToAttack, startAttack } from '../../../src/engine/exogorth/rules/attack.ts';
import { abilitiesOf, supportFor } from '../../../src/engine/exogorth/rules/card-effects.ts';
import { tokenText } from '../../../src/engine/exogorth/rules/defender.ts';
import { apply, endRound, legalMoves, startPhase } from '../../../src/engine/exogorth/rules/phase.ts';
import { supported } from '../../../src/engine/exogorth/rules/support.ts';
import { byId } from '../../../src/engine/exogorth/rules/table.ts';
import { omissionsFor } from '../../../src/engine/exogorth/rules/unmodelled.ts';
import { adviceLines } from '../../../src/engine/exogorth/words/advice-lines.ts';
import { layout, refusalOf, stateOf } from './tables.ts';

const FACES = { h: 'hit', c: 'critical', a: 'accuracy' };
const roll = (letters: string) => ({ type: 'roll', faces: [...letters].map((letter) => FACES[letter]) });
const use = (ability, payment = {}) => ({ type: 'use', ability, ...payment });
const resolve = { type: 'resolve' };
const squadron = (entry: string) => layout(`s: {is: ${entry}}`).squadrons[0];
const rolled = (entry, faces) => stateOf(applyToAttack(startAttack(squadron(entry), faces.length), roll(faces)));

test.for([
  ['Lando Calrissian', 'hhh', 'spend brace to reroll 3 hits.'],
  ['DFS-311', 'hc', 'reroll a hit.'],
  ['DFS-311', 'hcc', 'spend scatter.'],
  ['Kit Fisto, tokens: [brace, exhausted brace]', 'hhh', 'discard exhausted brace to stop 3 damage.'],
  ['Kit Fisto, support: [axe]', 'hcc', 'spend Axe’s brace to stop 1 damage.'],
  ['Luke Skywalker, support: [jan-ors]', 'hhc', 'spend brace.'],
  ['X-wing, support: [gallant-haven, biggs, jan-ors]', 'hhc', 'pass 1 damage to another Escort.'],
  [
    'X-wing, support: [gallant-haven, biggs, jan-ors]',
    'hhh',
    'spend Jan Ors’s brace. pass 1 damage to another Escort.',
  ],
  ['V-19 Torrent, support: [implacable]', 'hcc', 'give up 1 shield with Implacable.'],
])('advice for %s against %s', ([entry, faces, expected]) => {
  const lines = adviceLines(rolled(entry, faces), [], { goal: 'damage' }).slice(0, -1);
  expect(lines.map(({ text }) => text.replace('Defender: ', '')).join(' ')).toBe(expected);
});

test.for([
  ['X-wing', 'hhh', [use('jan-ors', { token: 0 })], 'no-such-ability'],
  ['DFS-311', 'hhh', [use('dfs-311', { dice: [0] })], 'needs-obstruction'],
  ['DFS-311', 'hh', [use('dfs-311', { dice: [0, 1] })], 'no-such-die'],
  ['DFS-311', 'hh', [use('dfs-311', { dice: [0] }), roll('h'), use('dfs-311', { dice: [0] })], 'ability-used'],
  ['Kit Fisto', 'hha', [{ type: 'lock', tokens: [0] }, use('kit-fisto', { token: 0 })], 'token-locked'],
  [
    'Luke Skywalker, support: [jan-ors]',
    'hhh',
    [{ type: 'spend', token: 0 }, use('jan-ors', { token: 0 })],
    'type-spent',
  ],
  ['V-19 Torrent, support: [axe]', 'hhh', [use('axe', { token: 0 }), use('axe', { token: 1 })], 'ability-used'],
  ['V-19 Torrent, support: [implacable]', 'hhh', [use('implacable', { shields: 3 })], 'wrong-shields'],
])('refusal %#: %s', ([entry, faces, moves, expected]) => {
  const attack = moves.slice(0, -1).reduce((now, move) => stateOf(applyToAttack(now, move)), rolled(entry, faces));
  expect(refusalOf(applyToAttack(attack, moves.at(-1)))).toContain(expected);
});

test.for([
  ['X-wing', 'jan-ors gallant-haven biggs'],
  ['Jan Ors', 'gallant-haven'],
  ['Biggs Darklighter', 'jan-ors gallant-haven biggs'],
  ['Axe', 'implacable'],
  ['TIE Fighter', 'stronghold'],
  ['TIE Bomber', ''],
])('%s can be supported by: %s', ([card, expected]) => expect(supportFor({ card }).join(' ')).toBe(expected));

test('an ability follows the card, or the name of a squadron that has none', () => {
  const of = (names) => abilitiesOf({ hull: 3, defense: [], ...names });
  expect([
    of({ name: 'Red', card: 'Kit Fisto' }),
    of({ name: 'Ciena Ree 2' }),
    of({ name: 'Kit Fisto', card: 'X-wing' }),
  ]).toEqual([['kit-fisto'], ['ciena'], []]);
});

test.for([
  ['Tel Trevura', 1, 'Emperor Palpatine'],
  ['Tel Trevura, tokens: [exhausted brace]', 1, 'Tel Trevura'],
  ['Whisper', 1, ''],
  ['Whisper', 2, 'Whisper, Emperor Palpatine'],
  ['X-wing', 2, ''],
])('the odds of %s over %i attacks leave out: %s', ([entry, attacks, expected]) => {
  expect(
    omissionsFor(squadron(entry), attacks)
      .map(({ card }) => card)
      .join(', '),
  ).toBe(expected);
});

describe('in a Squadron Phase', () => {
  const pair = (entry) =>
    `w: exogorth-1, a: {is: ${entry}, from: w, gap: 40, bearing: 60}, b: {is: ${entry}, from: w, gap: 40, bearing: 120}`;
  const attackOn = (id, faces, ...plays) => [{ type: 'target', squadron: id }, roll(faces), ...plays, resolve];
  const choose = { type: 'choose', exogorth: 'w' };
  const after = (table, moves) => moves.reduce((phase, move) => stateOf(apply(phase, move)), startPhase(table, 'seed'));
  const brace = use('jan-ors', { token: 0 });
  const TWO_BRACES = [choose, ...attackOn('a', 'hhh', brace), ...attackOn('b', 'hhh', brace)];

  test('a supporter off the table stays spent from one squadron to the next, and when saved and resumed', () => {
    const record = { start: layout(pair('X-wing, support: [jan-ors]')), seed: 'seed', moves: TWO_BRACES };
    const { table } = orThrow(replayPhaseFile(JSON.parse(JSON.stringify(makePhaseFile(record))))).phase;
    expect(table).toEqual(after(record.start, TWO_BRACES).table);
    expect(table.squadrons.map(({ hull, support }) => [hull, ...support[0].defense.map(tokenText)])).toEqual(
      Array(2).fill([3, 'discarded brace', 'brace']),
    );
  });

  test('a supporter on the table pays from her own tokens, and only while in reach, alive and friendly', () => {
    const withJan = (entry) => layout(`${pair('X-wing')}, jan: {is: Jan Ors, from: w, bearing: right, ${entry}}`);
    const table = withJan('gap: 100');
    expect(byId(after(table, TWO_BRACES).table.squadrons, 'jan').defense.map(tokenText)).toEqual([
      'discarded brace',
      'brace',
    ]);
    const destroyed = {
      ...table,
      squadrons: table.squadrons.map((each) => (each.id === 'jan' ? { ...each, hull: 0 } : each)),
    };
    for (const other of [withJan('gap: 250'), withJan('gap: 100, owner: second'), destroyed])
      expect(abilitiesOf(supported(other, other.squadrons[0]))).toEqual([]);
  });

  test('Implacable readies at the end of the round, but its shields stay lost', () => {
    const moves = [choose, ...attackOn('a', 'hcc', use('implacable', { shields: 1 }))];
    const { table } = after(layout(pair('V-19 Torrent, support: [implacable]')), moves);
    expect(table.squadrons[1].support).toEqual([{ ability: 'implacable', shields: 1, exhausted: true }]);
    expect(endRound(table).table.squadrons[1].support).toEqual([{ ability: 'implacable', shields: 1 }]);
  });

  test('a squadron that passed damage destroys is not attacked', () => {
    const table = layout(
      `${pair('X-wing, hull: 1')}, biggs: {is: Biggs Darklighter, from: w, gap: 90, bearing: right}`,
    );
    const phase = after(table, [choose, ...attackOn('a', 'hcc', use('biggs', { to: 'b' }))]);
    expect([phase.table.squadrons.map(({ hull }) => hull), legalMoves(phase)]).toEqual([[1, 0, 5], []]);
  });
});

test('a scene with cards and support opens whole', () => {
  const sample = JSON.parse(readFileSync('tests/formats/scene-support-v1.json', 'utf8'));
  expect(makeSceneFile(orThrow(parseSceneFile(sample)))).toEqual(sample);
});
