import { DICE, MOVE_DISTANCE, OBSTRUCTED_DICE } from '../rules/constants.ts';
import { setDown, suggestArrangement } from '../rules/displace.ts';
import { distance } from '../rules/geometry.ts';
import { withMoved } from '../rules/contact.ts';
import { moveObstacle, moveShip, moveSquadron } from '../rules/move.ts';
import { removeExogorths } from '../rules/objectives.ts';
import { attackOdds } from '../rules/odds.ts';
import { oddsLines } from '../words/odds-lines.ts';
import { supported } from '../rules/support.ts';
import { endRound, poolsAgainst } from '../rules/phase.ts';
import { placeExogorth } from '../rules/place.ts';
import { byId, exogorthsOf, kindOf, squadronsInPlay, thingOf, withThing, type Table } from '../rules/table.ts';
import { bandEdge } from '../rules/tokens.ts';
import { crossfire, judge } from '../rules/verdict.ts';
import { verdictLines, verdictSummary, type Topic } from '../words/verdict-lines.ts';
import { buildTable, newPiece } from './layout.ts';
import { marked, verdictOverlay } from './overlay.ts';
import { positioned } from './position.ts';
import { after, attackerOf, settle, showing, startStage, type Performers, type Stage } from './stage.ts';

/** The other topics are told only in an example about their rule. */
const ALWAYS_TOLD: Topic[] = ['distance', 'obstructs', 'exempt', 'dice', 'close-call'];

/** Shows a thing at its new place, or as `tried` if that was refused, with a ghost where it was. */
function shifting(stage: Stage, before: Table, tried: Table, id: string): Stage {
  const was = [...before.pieces, ...before.squadrons].find((each) => each.id === id);
  const ghost = was && distance(was, thingOf(tried, id)) > 0 ? ['token' in was ? was : { x: was.x, y: was.y }] : [];
  const mark = stage.refusal ? 'refused' : stage.overlay.marks?.[id] === 'damaged' ? 'damaged' : 'focus';
  const overlay = { ghosts: [...(stage.overlay.ghosts ?? []), ...ghost], marks: marked([id], mark) };
  return showing({ ...stage, tried: stage.refusal && tried }, overlay);
}

export const TABLE_STEPS: Performers<
  'restart' | 'edition' | 'endRound' | 'place' | 'displace' | 'move' | 'sight' | 'crossfire' | 'odds' | 'remove'
> = {
  restart: (_stage, _action, _step, { table, edition }) => startStage(buildTable(table, edition)),
  edition: (stage, edition) => ({ ...stage, table: { ...stage.table, edition } }),
  endRound: (stage) => after({ ...stage, phase: undefined }, endRound(stage.table)),
  remove: (stage, objective) =>
    showing(after({ ...stage, phase: undefined }, removeExogorths(stage.table, objective)), {
      ghosts: exogorthsOf(stage.table),
    }),

  place(stage, { id, is, name, by, ...position }) {
    const { table } = stage;
    const piece = is === undefined ? byId(table.pieces, id) : newPiece(id, { is, name });
    if (!piece || kindOf(piece) !== 'exogorth') throw new Error('only exogorth-1 or exogorth-2 can be placed');
    const exogorth = positioned(table, piece, position);
    return shifting(settle(stage, placeExogorth(table, exogorth, by)), table, withThing(table, exogorth), id);
  },

  displace(stage, { id, ...position }) {
    const { table, displacement } = stage;
    if (!displacement) throw new Error('nothing has been placed or moved');
    const spots =
      id === 'all' ? suggestArrangement(displacement) : [positioned(table, byId(table.squadrons, id), position)];
    return spots.reduce((now, spot) => {
      const outcome = setDown({ ...(now.displacement ?? displacement), table: now.table }, spot.id, spot);
      return shifting(settle(now, outcome), table, withMoved(now.table, spot.id, spot), spot.id);
    }, stage);
  },

  move(stage, { id, distance = MOVE_DISTANCE, ship, reroutedBy, ...position }) {
    const { table } = stage;
    const thing = positioned(table, thingOf(table, id), position);
    const shown = (next: Stage): Stage => shifting(next, table, withMoved(table, id, thing), id);
    if (!('token' in thing)) return shown(settle(stage, moveSquadron(table, id, thing)));
    if (kindOf(thing) === 'ship') return shown(settle(stage, moveShip(table, id, thing)));
    const next = settle(stage, moveObstacle(table, id, thing, { distance, ship, reroutedBy }));
    return showing(shown(next), { bands: [{ around: byId(table.pieces, id), reach: bandEdge(distance) }] });
  },

  sight(stage, { from, to }, { rule }, { rules }) {
    const { table } = stage;
    const squadrons = to === 'all' ? squadronsInPlay(table) : [to].flat().map((id) => byId(table.squadrons, id));
    const verdicts = squadrons.map((squadron) => judge(table, attackerOf(table, from), squadron));
    const lines = verdicts.flatMap((verdict) =>
      verdicts.length > 1
        ? verdictSummary(table, verdict)
        : verdictLines(table, verdict)
            .filter((line) => ALWAYS_TOLD.includes(line.topic) || line.rule === rule || rules.includes(line.rule))
            .map(({ text, rule }) => ({ text, rule })),
    );
    return showing(stage, verdictOverlay(table, verdicts), lines);
  },

  crossfire(stage, [from, to]) {
    const { table } = stage;
    const { line, obstructedBy } = crossfire(table, byId(table.squadrons, from), byId(table.squadrons, to));
    const traced =
      obstructedBy.length > 0
        ? ({ dice: OBSTRUCTED_DICE, label: 'obstructed' } as const)
        : ({ dice: DICE, label: 'clear' } as const);
    const told = after(stage, { table, events: [{ rule: 'obstruction', type: 'crossfire', from, to, obstructedBy }] });
    return showing(told, { lines: [{ ...line, ...traced }], marks: marked(obstructedBy, 'obstructs') });
  },

  odds(stage, { of, dice, ...tactics }) {
    const { table } = stage;
    const squadron = supported(table, byId(table.squadrons, of));
    const pools = dice ?? poolsAgainst(table, exogorthsOf(table), squadron);
    const odds = attackOdds(squadron, pools, tactics);
    const overlay = { odds: odds.distribution, marks: marked([of], 'focus') };
    return showing(
      { ...stage, odds: { ...stage.odds, [of]: odds } },
      overlay,
      oddsLines(squadron, pools, odds, tactics),
    );
  },
};
