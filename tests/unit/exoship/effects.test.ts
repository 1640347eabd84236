import { describe, expect, test } from 'vitest';
import { abilityText } from '../../../src/engine/exoship/words/card-text.ts';
import { DIRECTIONS } from '../../../src/engine/exoship/rules/deck.ts';
import { observe } from '../../../src/engine/exoship/examples/expectation.ts';
import { legalMoves, promptOf } from '../../../src/engine/exoship/rules/moves.ts';
import { nameOf } from '../../../src/engine/exoship/rules/state.ts';
import { targetsOf } from '../../../src/engine/exoship/rules/targets.ts';
import { TEACHING_DECK } from '../../../src/engine/exoship/examples/teaching-deck.ts';
import { grid, perform, position, withAbility } from './table.ts';

const AROUND = 'Ben Dev Cleo* | Eli Ada* Fay | Gus Hana* Ivo';

// prettier-ignore
test.each([
  [{ who: 'self' }, 'this founder', 'Ada'],
  [{ who: 'captain', side: 'rift' }, 'the captain (if Rift)', ''],
  [{ who: 'highest' }, 'the highest-rank founder of any generation', 'Ben Eli Gus'],
  [{ who: 'lowest', generation: 'young' }, 'the lowest-rank young founder', 'Ivo'],
  [{ who: 'lowest', side: 'rift', all: true }, 'the lowest-rank founder of each generation (if Rift)', 'Cleo'],
  [{ who: 'highest', side: 'directorate' }, 'a Directorate founder who ranks highest in their generation', 'Ben Eli Gus'],
  [{ generation: 'elder' }, 'an elder founder', 'Ben Dev Cleo'],
  [{ who: 'other', side: 'rift' }, 'another Rift founder', 'Cleo Hana'],
  [{ who: 'pointed-at' }, 'the founder this one points at', 'Hana'],
  [{ who: 'pointing' }, 'a founder who points at this one', 'Dev'],
  [{ who: 'above' }, 'the founder just above', 'Eli'],
  [{ who: 'below' }, 'the founder just below', 'Fay'],
  [{ who: 'adjacent', all: true }, 'every founder next to this one', 'Dev Eli Fay Hana'],
  [{ who: 'diagonal', side: 'directorate' }, 'a Directorate founder diagonal to this one', 'Ben Gus Ivo'],
  [{ who: 'same-generation' }, 'another founder in this generation', 'Eli Fay'],
  [{ who: 'same-rank', all: true }, 'each other founder in this row', 'Dev Hana'],
])('the target %j reads "%s"', (aim, words, targets) => {
  const effect = { do: 'discard', ...aim };
  const state = position(AROUND);
  expect(abilityText({ effects: [effect] })).toBe(`DISCARD ${words}.`);
  expect(targetsOf(state, effect, 0).map((founder) => nameOf(state, founder)).join(' ')).toBe(targets);
});

test('an arrow can point in eight directions', () => {
  const reached = DIRECTIONS.map((rift) => {
    const founders = TEACHING_DECK.founders.with(0, {
      ...TEACHING_DECK.founders[0],
      arrows: { directorate: 'up', rift },
    });
    const state = position('Ben Dev Cleo | Eli Ada* Fay | Gus Hana Ivo', { deck: { ...TEACHING_DECK, founders } });
    return nameOf(state, legalMoves(state)[0].target);
  });
  expect(reached.join(' ')).toBe('Eli Gus Hana Ivo Fay Cleo Dev Ben');
});

// prettier-ignore
test.each([
  [[{ do: 'flip', generation: 'elder', all: true }], [], 'Ben* Dev* Cleo | Eli Ada* Fay | Gus Hana* Ivo'],
  [[{ do: 'swap', who: 'captain' }], [], 'Ada* Dev Cleo* | Eli Ben Fay | Gus Hana* Ivo'],
  [[{ do: 'promote', side: 'rift' }], ['choose Cleo'], 'Cleo* Ben Dev | Eli Ada* Fay | Gus Hana* Ivo'],
  [[{ do: 'move', who: 'highest', to: 'elder', all: true }], [], 'Dev Cleo* Ben Eli Gus | Ada* Fay | Hana* Ivo'],
  [[{ do: 'cycle' }, { do: 'replace', who: 'self' }], [], 'Ben Dev Cleo* | Eli Kit* Fay | Gus Hana* Ivo'],
  [[{ do: 'discard', who: 'above', may: true }], ['continue'], AROUND],
  [[{ do: 'discard', who: 'self' }, { do: 'sway', who: 'adjacent' }], [], 'Ben Dev Cleo* | Eli Fay | Gus Hana* Ivo'],
])('the ability %j', (effects, script, expected) => {
  const { state } = perform(position(AROUND, { deck: withAbility(effects) }), ['use Ada', ...script]);
  expect(observe(state)).toMatchObject({ ...grid(expected), actions: 1 });
  expect(state.pending).toBeNull();
});

test.each([
  ['Ada*', 'Ben* | Ada* |'],
  ['Ada', '| Ada |'],
])('a shield from the diagram, held by %s', (ada, expected) => {
  const deck = withAbility([{ do: 'shield', who: 'adjacent', from: 'diagram' }], true);
  expect(observe(perform(position(`Ben* | ${ada} |`, { deck, step: 'event-diagram' }), ['step']).state)).toMatchObject(
    grid(expected),
  );
});

describe('free text', () => {
  const text = [{ do: 'text', text: 'Do as the real card says.' }];
  const hand = (verb, founder, rest = {}) => ({ type: 'by-hand', do: verb, founder, ...rest });

  test('is carried out by hand, for one action', () => {
    const script = [
      hand('sway', 1),
      hand('swap', 0, { target: 2 }),
      hand('move', 1, { to: 0 }),
      hand('flip', 0),
      hand('replace', 2),
      hand('discard', 3),
    ];
    const { state } = perform(position('Ada* Dev | Ben | Cleo', { deck: withAbility(text) }), [
      'use Ada',
      ...script,
      'continue',
    ]);
    expect(observe(state)).toMatchObject({ ...grid('Eli Ben* | | Ada'), actions: 1 });
    expect(perform(state, [hand('flip', 0)]).refusal.code).toBe('nothing-pending');
  });

  test('holds up other moves until it is done', () => {
    expect(perform(position('Ada* | |', { deck: withAbility(text) }), ['use Ada', 'end']).refusal.code).toBe(
      'ability-unfinished',
    );
  });

  test('that is always on is free, even with no actions left', () => {
    const { state } = perform(position('Ada* | Ben |', { deck: withAbility(text, true), actions: 0 }), [
      'use Ada',
      hand('sway', 1),
      'continue',
    ]);
    expect(observe(state)).toMatchObject({ ...grid('Ada* | Ben* |'), actions: 0 });
  });

  test('that is always on can be applied between Suspicion and the test for the win', () => {
    const paused = perform(position('Ada* | Cleo* | Dev', { deck: withAbility(text, true), destination: 'axios' }), [
      'end',
      'on',
    ]).state;
    expect(promptOf(paused)).toBe('pause');
    expect(perform(paused, ['use Ada', hand('sway', 3), 'continue', 'continue']).state.ending.won).toBe(true);
  });

  test('that is always on can interrupt an event’s choice', () => {
    const start = position('Ada* | Ben* | Cleo*', {
      deck: withAbility(text, true),
      step: 'event-text',
      timeline: ['Purge'],
    });
    const { state } = perform(start, ['continue', 'use Ada', hand('flip', 2), 'continue', 'choose Ben']);
    expect(observe(state)).toMatchObject({ ...grid('Ada* | | Cleo'), step: 'event-diagram' });
  });
});
