import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { orThrow } from '../../../src/engine/common/result.ts';
import { searchPresets } from '../../../src/engine/exogorth/fleet/search-presets.ts';
import { holds, supportIn } from '../../../src/engine/exogorth/fleet/fleet-cards.ts';
import { readFleetList } from '../../../src/engine/exogorth/fleet/read-list.ts';
import { riskOf } from '../../../src/engine/exogorth/fleet/risk.ts';
import { parseFleetFile } from '../../../src/engine/exogorth/formats/fleet-file.ts';
import { findPreset, PRESETS } from '../../../src/engine/exogorth/rules/presets.ts';
import { LISTS } from './fleet-lists.ts';

const read = (list: string) => orThrow(readFleetList(list));
function summary(list: string) {
  const { squadrons, unknown } = read(list);
  return [
    ...squadrons.map(({ preset, count }) => `${count} ${preset.name}`),
    ...unknown.map(({ text, reason }) => `${reason}: ${text}`),
  ].join(', ');
}

const MANGLINGS = {
  'as exported': (list) => list,
  'with a byte-order mark and CRLF': (list) => `\ufeff${list.replaceAll('\n', '\r\n')}`,
  'in capitals': (list) => list.toUpperCase(),
  'double spaced, with hard spaces': (list) => list.replaceAll('\n', ' \n\n').replaceAll(' ', '\u00a0'),
  'indented and quoted': (list) => list.replace(/^/gm, '>     '),
  'with broken bullets': (list) => list.replaceAll('•', 'â€¢'),
};

test.for(Object.entries(LISTS))('reads a list laid out by %s', ([, [list, expected]]) => {
  for (const [how, mangle] of Object.entries(MANGLINGS)) expect(summary(mangle(list)), how).toBe(expected);
});

test('a list that lost its bullets or its line breaks reads the same', () => {
  const [list, expected] = LISTS['Ryan Kingston'];
  expect([summary(list.replaceAll('• ', '')), summary(list.replaceAll('\n', ' '))]).toEqual([expected, expected]);
});

test('every card is found in each builder’s style, at every cost that it has had', () => {
  expect(PRESETS).toHaveLength(107);
  for (const { name, printed, type, craft = type, unique, points } of PRESETS) {
    const spellings = unique
      ? [printed, `${printed} - ${craft}`, `${printed} ${type}`, `${craft} - ${printed}`, `"${printed}" (${craft})`]
      : [printed, `${printed}s`, printed.replace('-class', '')];
    for (const line of spellings.flatMap((spelling) => points.map((cost) => `${spelling} (${cost})`)))
      for (const list of [
        `Squadrons:\n• ${line}`,
        `CR90 Corvette A (44 + 2)\n+ Jaina's Light (2)\n${line}`,
        `7 • ${line}`,
        `1\t${line}`,
      ])
        expect(summary(list), list).toBe(`1 ${name}`);
  }
});

test.for([
  ['2 X Wing\n3x tie fighters\nA-wing x2\n2 x X-wing', '4 X-wing, 3 TIE Fighter, 2 A-wing'],
  ['Jan Ors\nBiggs\nWedge Antilles', '1 Jan Ors, 1 Wedge Antilles, unknown: Biggs'],
  ['My squadrons (134)\n• Jan Ors (19)', '1 Jan Ors'],
  ['Commander: Plo Koon\nVenator II (100)\n- Plo Koon (26)\n= 126\n1 Plo Koon (24)', '1 Plo Koon'],
  ['Faction: Rebel\nJan Ors\n2 X-wing (26)\nWhat do you think of this squadron list?', '1 Jan Ors, 2 X-wing'],
  ['Jan Ors: 19\n500 x A-wing', 'unknown: Jan Ors: 19, count: 500 x A-wing'],
  ['Anakin Skywalker (Y-wing)\nOutrider - Dash Rendar YT-2400', '1 Anakin Skywalker (BTL-B Y-wing), 1 Dash Rendar'],
  ['Darth Vader', 'two-aces: Darth Vader'],
  ['Darth Vader (36)', 'namesake: Darth Vader (36)'],
  ['Commander: Plo Koon\nPlo Koon (com) (26)', ''],
  ['Squadrons:\n• Darth Vader (TIE Defender) (21)', '1 Darth Vader (TIE Defender)'],
  ['Squadrons:\n• Anakin Skywalker (BTL-B) (19!)\n• Axe (17)!', '1 Anakin Skywalker (BTL-B Y-wing), 1 Axe'],
  ['Squadrons:\n• Anakin Skywalker (Y-Rep) (19)', '1 Anakin Skywalker (BTL-B Y-wing)'],
  ['Squadrons:\n• Odd Ball [ARC] (20)', 'fan-made: • Odd Ball [ARC] (20)'],
  ['Squadrons:\n• Wedge Antilles - A-wing Squadron (19)', 'unknown: • Wedge Antilles - A-wing Squadron (19)'],
  ['Squadrons:\n• Luke Skywalker (A-wing) (20)', 'unknown: • Luke Skywalker (A-wing) (20)'],
  ['Squadrons:\n= 0 Points\n\nTotal Points: 396', ''],
  [
    'GR-75 Medium Transports (18 points)\n= 18 total ship cost\n2 K-wings ( 30 points)',
    'unknown: 2 K-wings ( 30 points)',
  ],
  ['GR-75 Medium Transports (18 + 0)\nZeb Orrelios (17)\nMost Wanted', 'unknown: Zeb Orrelios (17)'],
  [
    'REBEL FLEET (35 points)\n1 • GR-75 Medium Transports (18)\n2 • Zeb Orrelios Phantom (17)',
    'unknown: 2 • Zeb Orrelios Phantom (17)',
  ],
])('reads %j', ([list, expected]) => expect(summary(list)).toBe(expected));

test('text past the limit is refused, and awkward text within it is read', () => {
  expect(readFleetList('•'.repeat(34_000))).toMatchObject({ ok: false, message: expect.stringContaining('100 kB') });
  for (const unit of ['(1', ' ', '<a', '1 ', '(1) ', 'a\n', '[', '= '])
    expect(readFleetList(unit.repeat(100_000 / unit.length)).ok).toBe(true);
});

test.for([
  ['Ryan Kingston', 'Darth Vader (commander)', true],
  ['Ryan Kingston', 'Hondo Ohnaka (squadron)', false],
  ['Ryan Kingston', 'Emperor Palpatine (commander)', false],
  ['Ryan Kingston', 'Emperor Palpatine (officer)', true],
  ['Ryan Kingston', 'Infested Fields', true],
  ['Ryan Kingston', 'Counter', true],
  ['Fab’s', 'Jaina’s Light', true],
  ['Fab’s', 'Hera Syndulla (Ghost)', true],
  ['Fab’s', 'Hera Syndulla (X-wing)', false],
])('whether the list by %s holds %s', ([builder, card, held]) => {
  expect(holds(read(LISTS[builder][0]), card)).toBe(held);
});

test('support is offered only where it has someone to help', () => {
  expect(supportIn(read(LISTS['Armada Warlords'][0]))).toEqual(['jan-ors', 'gallant-haven', 'biggs']);
  expect(supportIn(read('Biggs Darklighter\nA-wing'))).toEqual([]);
});

test('a fleet’s risk counts the support in reach, and names what it leaves out', () => {
  const fleet = read(LISTS['Ryan Kingston'][0]);
  const destroyed = (inReach) => riskOf(fleet, findPreset('TIE Fighter'), inReach).odds.map(({ destroy }) => destroy);
  expect(destroyed([])).toEqual([1 / 8, 0, 21 / 32, 5 / 16]);
  expect(destroyed(['stronghold'])).toEqual([0, 0, 5 / 16, 5 / 16]);
  expect(riskOf(fleet, findPreset('Whisper'), []).omissions.map(({ card }) => card)).toEqual(['Whisper']);
});

test('a stored fleet of version 1 opens whole, and a later one is refused', () => {
  const sample = JSON.parse(readFileSync('tests/formats/fleet-v1.json', 'utf8'));
  expect(orThrow(parseFleetFile(sample))).toEqual(sample);
  expect(summary(sample.list)).toBe('1 Jan Ors, 2 X-wing');
  expect(parseFleetFile({ ...sample, version: 2 })).toMatchObject({ message: expect.stringContaining('version 2') });
});

test.for([
  ['ewing', 'E-wing'],
  ['e wing', 'E-wing'],
  ['wedge', 'Wedge Antilles'],
  [' ORS', 'Jan Ors'],
  ['vader def', 'Darth Vader (TIE Defender)'],
  ['moldy', 'Jan Ors'],
  ['x-wings', 'X-wing'],
  ['zzz', undefined],
])('typing %j finds %s first', ([typed, name]) => expect(searchPresets(typed)[0]?.name).toBe(name));
