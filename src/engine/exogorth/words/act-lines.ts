import type { Line } from '../../common/frames.ts';
import { editionBesides, type RuleId } from '../rules/constants.ts';
import { judgementsOn } from '../rules/judgement.ts';
import { toPlay, type Move, type Phase } from '../rules/phase.ts';
import { placementFault } from '../rules/place.ts';
import { byId, type Piece, type Table } from '../rules/table.ts';
import { judgementLabel } from './judgement-lines.ts';
import { labelOf, mention } from './names.ts';
import { tell } from './narrate.ts';

/** What each act on the table does. */
export const ACT_LINES = {
  phase: { text: 'Run the start of the Squadron Phase, with your own dice or ours.', rule: 'choose-exogorth' },
  away: {
    text: 'Both objectives take the exogorths away after they attack. Under Infested Fields, the obstacles that they touched then move.',
    rule: 'infested-fields',
  },
  place: { text: 'Place an exogorth against an obstacle. Squadrons under it are displaced.', rule: 'place-touching' },
  move: {
    text: 'Move an obstacle, as Ezra Bridger does. Only Grav Shift Reroute displaces squadrons.',
    rule: 'obstacle-move',
  },
  round: { text: 'For a new round, ready the tokens and reset the sliders.', rule: 'defense-tokens' },
} satisfies Record<string, Line<RuleId>>;

/** A line for the other edition, where it rules a placement the other way. */
export function otherEditionLines(table: Table, exogorth: Piece): Line[] {
  const edition = editionBesides(table.edition);
  const fault = placementFault({ ...table, edition }, exogorth);
  if (!fault === !placementFault(table, exogorth)) return [];
  return [fault ? tell(table, fault) : { text: `RR ${edition} allows it.`, rule: 'place-touching' }];
}

export function phasePrompt(phase: Phase): string {
  const { table, step, attack } = phase;
  if (step === 'choose') return `The ${toPlay(phase)} player chooses an exogorth.`;
  if (step === 'target' || !attack) return `The ${toPlay(phase)} player picks the next target.`;
  const task = attack.step === 'spend' ? 'defends' : attack.step === 'lock' ? 'spends accuracies' : 'rolls';
  return `Attack on ${mention(table, attack.squadron)}: the ${toPlay(phase)} player ${task}.`;
}

/** Names the choice of an exogorth or of a target. */
export function choiceLabel({ table, chosen }: Phase, move: Move): string | undefined {
  if (move.type === 'choose') return labelOf(table, byId(table.pieces, move.exogorth));
  if (move.type !== 'target') return undefined;
  const squadron = byId(table.squadrons, move.squadron);
  const judgement = judgementsOn(table, squadron).find(({ exogorth }) => exogorth === chosen.at(-1));
  return judgement && `${squadron.name}: ${judgementLabel(judgement)}`;
}
