import { diceAgainst } from '../../../engine/exogorth/rules/dice.ts';
import type { TracedLine } from '../../../engine/exogorth/examples/picture.ts';
import { distance } from '../../../engine/exogorth/rules/geometry.ts';
import { REACH } from '../../../engine/exogorth/rules/rays.ts';
import { editionBesides, type Edition } from '../../../engine/exogorth/rules/constants.ts';
import { closestPoints, surroundingsOf, traceSight, type Surroundings } from '../../../engine/exogorth/rules/sight.ts';
import { exogorthsOf, squadronsInPlay, type Squadron, type Table } from '../../../engine/exogorth/rules/table.ts';
import { centreOfBase } from '../../../engine/exogorth/rules/verdict.ts';
import { editionLabel } from './rulings.ts';

/** Far quicker than a ruling. It is labelled only if the editions differ. */
function lineTo(around: Surroundings, squadron: Squadron, edition: Edition): TracedLine | undefined {
  const { attacker } = around;
  const centre = centreOfBase(squadron);
  if (distance(attacker.centre, centre) > attacker.radius + REACH + 1) return undefined;
  const closest = closestPoints(attacker, centre);
  const sight = traceSight(around, centre, edition, closest);
  if (!sight.line || !sight.inRange) return undefined;
  const dice = diceAgainst(squadron, sight.dice);
  const other = editionBesides(edition);
  const otherDice = diceAgainst(squadron, traceSight(around, centre, other, closest).dice);
  const label = otherDice === dice ? '' : editionLabel({ edition: other, inRange: true, dice: otherDice });
  return { from: sight.line.from, to: sight.line.to, dice, label };
}

let last: { inputs: unknown[]; lines: TracedLine[] } = { inputs: [], lines: [] };

/** The lines to every squadron in range but the target. Dragging the target traces none of them again. */
export function bystanderLines(table: Table, target?: Squadron): TracedLine[] {
  const bystanders = squadronsInPlay(table).filter((squadron) => squadron !== target);
  const inputs = [table.pieces, table.edition, bystanders.length, ...bystanders];
  if (inputs.every((input, index) => input === last.inputs[index])) return last.lines;
  const lines = exogorthsOf(table).flatMap((exogorth) => {
    const around = surroundingsOf(table, exogorth);
    return bystanders.map((each) => lineTo(around, each, table.edition)).filter((line) => line !== undefined);
  });
  last = { inputs, lines };
  return lines;
}
