import { closeCalls, type CloseCall } from './close-calls.ts';
import { diceAgainst, type Pool } from './dice.ts';
import { along, lengthOf, meets, type Segment } from './geometry.ts';
import { DICE, editionBesides, opponentOf, type Edition, type Player } from './constants.ts';
import { idsOf, shapeOf } from './shapes.ts';
import { shortfall, surroundingsOf, traceSight } from './sight.ts';
import type { Piece, Point, Squadron, Table } from './table.ts';
import { DISTANCE_1 } from './tokens.ts';

/** Everything about one exogorth's attack on one squadron, before dice are rolled. Pieces are named by id. */
export interface Verdict {
  exogorth: string;
  squadron: string;
  edition: Edition;
  distance: number;
  inRange: boolean;
  /** How far inside distance 1 the squadron is; negative outside. */
  margin: number;
  /** Absent when it has no length. */
  line?: Segment;
  /** The other closest point, when there are two. */
  tiedWith?: Point;
  obstructedBy: string[];
  /** Dust fields. */
  blockedBy: string[];
  /** Crossed, but touching the exogorth. */
  exempt: string[];
  dice: Pool;
  roller: Player;
  closeCalls: CloseCall[];
}

/** Geometry runs several times faster when every point it sees has the same fields. */
export function centreOfBase({ x, y }: Squadron): Point {
  return { x, y };
}

export function judge(table: Table, exogorth: Piece, squadron: Squadron, edition: Edition = table.edition): Verdict {
  const around = surroundingsOf(table, exogorth);
  const centre = centreOfBase(squadron);
  const sight = traceSight(around, centre, edition);
  const { distance, inRange, line, tiedWith, crossed, dice } = sight;
  let calls: CloseCall[] | undefined;
  return {
    exogorth: exogorth.id,
    squadron: squadron.id,
    edition,
    distance,
    inRange,
    margin: DISTANCE_1 - distance,
    line,
    tiedWith,
    obstructedBy: idsOf(crossed.filter(({ kind }) => kind !== 'dust')),
    blockedBy: idsOf(crossed.filter(({ kind }) => kind === 'dust')),
    exempt: idsOf(around.exempt.filter((shape) => line && meets(line, shape))),
    dice: diceAgainst(squadron, dice),
    roller: opponentOf(squadron.owner),
    // The dearest part, and most lines on a table are drawn without it.
    get closeCalls(): CloseCall[] {
      return (calls ??= closeCalls(around, sight, centre, edition, diceAgainst(squadron, DICE)));
    },
  };
}

/** The heart of a verdict, far quicker than `judge` since it looks for no close calls. */
export function diceFor(
  table: Table,
  exogorth: Piece,
  squadron: Squadron,
  edition: Edition = table.edition,
): Pick<Verdict, 'inRange' | 'dice' | 'line'> {
  const { inRange, dice, line } = traceSight(surroundingsOf(table, exogorth), centreOfBase(squadron), edition);
  return { inRange, line, dice: diceAgainst(squadron, dice) };
}

/** The verdict under the edition that the table does not use, if it gives other dice. */
export function otherEdition(table: Table, exogorth: Piece, squadron: Squadron): Verdict | undefined {
  const other = editionBesides(table.edition);
  const differs = diceFor(table, exogorth, squadron, other).dice !== diceFor(table, exogorth, squadron).dice;
  return differs ? judge(table, exogorth, squadron, other) : undefined;
}

/** One squadron's attack on another, where no obstacle is exempt: exogorths obstruct it like any other. */
export function crossfire(
  table: Table,
  attacker: Squadron,
  defender: Squadron,
): { line: Segment; obstructedBy: string[] } {
  const centres = { from: attacker, to: defender };
  const share = shortfall(table.edition) / lengthOf(centres);
  const line = { from: along(centres, share), to: along(centres, 1 - share) };
  return {
    line,
    obstructedBy: idsOf(table.pieces.map(shapeOf).filter((shape) => shape.kind !== 'objective' && meets(line, shape))),
  };
}
