import { describe, expect, test } from 'vitest';
import {
  exogorthToPlace,
  isMovable,
  shownTable,
  snapped,
  withPose,
} from '../../../src/engine/exogorth/examples/trial-moves.ts';
import { reasonsFor, trialPicture, verdictsOf } from '../../../src/engine/exogorth/examples/trial-picture.ts';
import { startTrial, withAttack, withDice, withMove, withToken } from '../../../src/engine/exogorth/examples/trial.ts';
import { legalMoves } from '../../../src/engine/exogorth/rules/phase.ts';
import { thingOf } from '../../../src/engine/exogorth/rules/table.ts';
import { content } from '../../../src/site/content/load.ts';
import { ofGame } from '../../../src/site/content/model.ts';

const examples = ofGame(content().examples, 'exogorth');
const tried = (table, steps, index = steps.length) =>
  startTrial(
    {
      ...{ title: 'A', summary: 'B', intro: 'C', rules: ['armament'], outcome: { rock: { onTable: true } } },
      table: { rock: 'asteroid-3', ...table },
      steps: steps.map((step) => ({ title: 'D', remark: 'E', ...step })),
    },
    index,
  );
const poseOf = (trial, id) => ({ angle: 0, ...thingOf(shownTable(trial.stage), id) });
const shifted = (trial, id, right, down = 0) => {
  const { x, y, angle } = poseOf(trial, id);
  return withPose(trial, id, { x: x + right, y: y + down, angle });
};
const worm = { is: 'exogorth-1', touching: 'rock', bearing: 'right' };
const ace = { is: 'X-wing', hull: 6, tokens: ['brace'], from: 'worm', gap: 40, bearing: 'right' };

test('it opens on what every step of every example shows, and everything there can be moved or played', () => {
  for (const { id, source, frames } of examples) {
    frames.forEach(({ picture }, index) => {
      const where = `${id}, step ${index + 1}`;
      const trial = startTrial(source, index);
      const layout = ({ pieces, squadrons }) =>
        [...pieces, ...squadrons].map(({ id, x, y, hull }) => [id, Math.round(x * 10), Math.round(y * 10), hull]);
      const shown = trialPicture(trial, picture.view, verdictsOf(trial));
      expect(layout(shown), where).toEqual(layout(picture));
      expect(shown.attack?.dice, where).toEqual(picture.attack?.dice);
      if (picture.attack?.dice.length)
        expect(withDice(trial, 0).stage.phase.attack.dice[0], where).not.toBe(picture.attack.dice[0]);
      for (const move of trial.stage.phase ? legalMoves(trial.stage.phase) : [])
        expect(withMove(trial, move).stage.refusal, where).toBeUndefined();
      for (const [thing] of layout(shown).filter(([each]) => isMovable(trial, each))) {
        const { x, y, angle } = poseOf(trial, thing);
        const pose = snapped(trial, thing, { x: x + 20, y, angle });
        const moved = withPose(trial, thing, pose);
        expect(poseOf(moved, thing).x, `${where}, ${thing}`).toBeCloseTo(pose.x);
        for (const verdict of verdictsOf(moved)) expect(reasonsFor(moved, verdict), where).not.toEqual([]);
      }
    });
  }
});

test('the dice and the reason follow a dragged squadron, and an attack takes them', () => {
  const table = { worm, ace: { ...ace, gap: 70 }, cover: { is: 'asteroid-1', angle: 90, between: ['worm', 'ace'] } };
  const start = tried(table, [{ sight: 'ace' }]);
  const told = (trial) => verdictsOf(trial).map((verdict) => [verdict.dice, reasonsFor(trial, verdict).at(-1).rule]);
  expect(told(start)).toEqual([[2, 'obstruction']]);
  expect(told(shifted(start, 'ace', -100, 70))).toEqual([[3, 'armament']]);
  expect(verdictsOf(shifted(start, 'ace', 60))).toMatchObject([{ inRange: false }]);
  const refused = shifted(start, 'cover', -40);
  expect(refused.stage.refusal).toMatchObject({ type: 'overlaps' });
  expect(shownTable(shifted(refused, 'ace', 1).stage).pieces).toEqual(start.stage.table.pieces);
  expect(withAttack(start, 'worm', 'ace').stage.phase.attack).toMatchObject({ pool: 2, step: 'roll' });
});

test('turning a die plays the attack again from its roll, with the tokens and hull as they were', () => {
  const done = tried({ worm, ace }, [{ attack: 'ace', roll: ['hit', 'hit', 'hit'], spend: 'brace', resolve: true }]);
  expect(poseOf(done, 'ace').hull).toBe(4);
  const again = withDice(done, 2);
  expect(again.stage.phase.attack).toMatchObject({ dice: ['hit', 'hit', 'critical'], spent: [] });
  expect(poseOf(withMove(withDice(done), { type: 'resolve' }), 'ace').hull).toBe(3);
  expect(withToken(withToken(done, 0), 0).stage.refusal).toMatchObject({ type: 'type-spent' });
  expect(poseOf(shifted(done, 'ace', 5), 'ace').hull).toBe(6);
});

describe('an obstacle is judged as the script would have it', () => {
  test('several drags are one move', () => {
    const start = tried({ worm }, [{ move: { id: 'worm', shift: [60, 0] } }]);
    expect(shifted(start, 'worm', 30).stage.refusal).toBeUndefined();
    expect(shifted(shifted(start, 'worm', 30), 'worm', 60).stage.refusal).toMatchObject({ type: 'too-far' });
  });

  test('an exogorth is brought on, must touch, and displaces', () => {
    const xwing = { is: 'X-wing', from: 'rock', gap: 5, bearing: 'right' };
    const start = tried({ xwing }, [{ place: { id: 'worm', ...worm } }], 0);
    const newcomer = exogorthToPlace(start);
    const placed = withPose(start, 'worm', newcomer);
    expect(exogorthToPlace(placed)).toBeUndefined();
    expect(placed.stage.displacement.waiting).toEqual(['xwing']);
    expect(shifted(placed, 'worm', 40).stage.refusal).toMatchObject({ type: 'touches-nothing' });
    expect(shifted(placed, 'xwing', 150).stage.refusal).toMatchObject({ rule: 'place-displace' });
  });
});
