import { expect, test } from 'vitest';
import { orThrow } from '../../src/engine/common/result.ts';
import { parseDeck } from '../../src/engine/exoship/formats/deck-schema.ts';
import { GENERATIONS } from '../../src/engine/exoship/rules/deck.ts';
import { captainOf, riftPoints, ringCrew } from '../../src/engine/exoship/rules/grid.ts';
import { legalMoves } from '../../src/engine/exoship/rules/moves.ts';
import { nextStep } from '../../src/engine/exoship/rules/play.ts';
import { checkSetup } from '../../src/engine/exoship/formats/check-setup.ts';
import { TEACHING_DECK } from '../../src/engine/exoship/examples/teaching-deck.ts';
import { readCases } from './cases.ts';

const cases = readCases('grid.json');

function answers({ arrows, grid, stack }) {
  const letters = Object.keys(arrows);
  const founders = letters.map((name) => ({
    name,
    arrows: { directorate: arrows[name].d, rift: arrows[name].r },
    ability: {},
  }));
  const events = GENERATIONS.map((diagram) => [{ name: diagram, diagram }, { name: 'Back' }]);
  const deck = orThrow(parseDeck({ ...TEACHING_DECK, founders, events, opening: [1, 0, 0] }));
  const at = (step, round = 2) =>
    orThrow(
      checkSetup(deck, {
        grid: grid.map((cards) => cards.map((card) => ({ founder: letters.indexOf(card[0]), rift: card[1] === 'r' }))),
        stack: stack.map((letter) => letters.indexOf(letter)),
        timeline: events.map((_, card) => ({ card, face: 0 })),
        origin: 'earth',
        destination: 'mariposa',
        cruise: false,
        round,
        step,
        actionsLeft: 2,
      }),
    );
  const step = (state) => nextStep(state)!.state;
  const written = (state) => ({
    grid: state.grid.map((cards) => cards.map(({ founder, rift }) => letters[founder] + (rift ? 'r' : 'd'))),
    stack: state.stack.map((founder) => letters[founder]),
  });
  const state = at('actions');
  return {
    captain: letters[captainOf(state.grid)?.founder ?? -1] ?? null,
    points: riftPoints(state),
    sways: legalMoves(state)
      .flatMap((move) => (move.type === 'sway' ? letters[move.founder] + letters[move.target] : []))
      .sort(),
    innerRing: ringCrew(state.grid) !== undefined,
    afterSuspicion: written(step(at('suspicion'))),
    afterDiagram: GENERATIONS.map((_, column) => written(step(at('event-diagram', column + 2)))),
    afterAgeing: written(step(step(step(at('births'))))),
  };
}

test(`all ${cases.length} grid vectors`, () => {
  expect(cases.length).toBeGreaterThan(0);
  for (const [index, each] of cases.entries()) expect(answers(each), `case ${index}`).toEqual(each.expected);
});
