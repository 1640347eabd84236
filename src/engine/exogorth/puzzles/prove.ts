import { orThrow } from '../../common/result.ts';
import { parseWith } from '../../common/schema.ts';
import { applyToAttack, startAttack } from '../rules/attack.ts';
import { tokenText } from '../rules/defender.ts';
import { buildTable } from '../examples/layout.ts';
import { viewOf } from '../examples/overlay.ts';
import { positioned } from '../examples/position.ts';
import type { Picture } from '../examples/picture.ts';
import { tellAttack } from '../words/narrate-attack.ts';
import { poolsAgainst } from '../rules/phase.ts';
import { supported } from '../rules/support.ts';
import type { Judgement, Puzzle, Task } from './puzzle.ts';
import { judgeLegality, type LegalityTask } from './legality.ts';
import { judgeLock, type LockTask } from './lock.ts';
import { judgePosition, type PositionTask } from './position.ts';
import { puzzleSchema, type WrittenLegality, type WrittenLock, type WrittenPosition } from './schema.ts';
import { byId, exogorthsOf, kindOf, thingOf, withThing, type Piece, type Table } from '../rules/table.ts';
import { judge } from '../rules/verdict.ts';

/** Room around the pieces for the reader to try things in, in millimetres. */
const ELBOW_ROOM = 22;

interface Trial {
  task: Task;
  /** The verdicts on doing nothing, and on the author's answer. */
  idle: Judgement;
  answered: Judgement;
  view: Picture['view'];
}

function exogorthOf(table: Table, id: string): Piece {
  const piece = byId(table.pieces, id);
  if (kindOf(piece) !== 'exogorth') throw new Error(`"${id}" is not an exogorth`);
  return piece;
}

function positionTrial(table: Table, { solution, ...written }: WrittenPosition): Trial {
  const task: PositionTask = { ...written, table };
  const item = task.kind === 'place' ? exogorthOf(table, task.piece) : thingOf(table, task.piece);
  const answer = { angle: 0, ...positioned(table, item, solution) };
  return {
    task,
    idle: judgePosition(task, { angle: 0, ...item }),
    answered: judgePosition(task, answer),
    view: viewOf([{ table }, { table: withThing(table, answer) }], ELBOW_ROOM),
  };
}

function legalityTrial(full: Table, { piece, placements: written }: WrittenLegality): Trial {
  const exogorth = exogorthOf(full, piece);
  const table = { ...full, pieces: full.pieces.filter((other) => other !== exogorth) };
  const placements = written.map((position) => positioned(table, exogorth, position));
  const ticked = written.flatMap(({ legal }, index) => (legal ? index : []));
  const task: LegalityTask = { kind: 'legal', table, placements };
  return {
    task,
    idle: judgeLegality(task, []),
    answered: judgeLegality(task, ticked),
    view: viewOf(placements.map((placed) => ({ table: withThing(table, placed) }))),
  };
}

function lockTrial(table: Table, { roll, solution, ...written }: WrittenLock): Trial {
  const [attacker, defender] = [exogorthOf(table, written.exogorth), byId(table.squadrons, written.squadron)];
  const { dice } = judge(table, attacker, defender);
  const rolled = applyToAttack(startAttack(supported(table, defender), dice), { type: 'roll', faces: roll });
  if (!rolled.ok) throw new Error(`task.roll: ${tellAttack(rolled.refusal).text}`);
  const others = exogorthsOf(table).filter((other) => other !== attacker);
  const task: LockTask = { ...written, table, attack: rolled.state, later: poolsAgainst(table, others, defender) };
  const held: (string | undefined)[] = defender.defense.map(tokenText);
  const tokens = solution.map((text) => {
    const index = held.indexOf(text);
    held[index] = undefined;
    return index;
  });
  return { task, idle: judgeLock(task, []), answered: judgeLock(task, tokens), view: viewOf([{ table }]) };
}

/** Reads a puzzle's file, and throws unless the author's answer solves it and doing nothing does not. */
export function provePuzzle(data: unknown): Puzzle {
  const { edition, table: layout, task: written, ...words } = orThrow(parseWith(puzzleSchema, data));
  const table = buildTable(layout, edition);
  const { task, idle, answered, view } =
    written.kind === 'legal'
      ? legalityTrial(table, written)
      : written.kind === 'lock'
        ? lockTrial(table, written)
        : positionTrial(table, written);
  const told = ({ lines }: Judgement): string => lines.map(({ text }) => text).join(' ');
  if (idle.solved) throw new Error(`it is solved already. ${told(idle)}`);
  if (!answered.solved) throw new Error(`the stated answer does not solve it. ${told(answered)}`);
  return { ...words, task, view };
}
