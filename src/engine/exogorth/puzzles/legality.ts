import { eventMarks, marked, type Overlay } from '../examples/overlay.ts';
import { tell } from '../words/narrate.ts';
import { placeExogorth } from '../rules/place.ts';
import type { Judgement } from './puzzle.ts';
import type { RuleId } from '../rules/constants.ts';
import type { Piece, Table } from '../rules/table.ts';

/** Say of each of several placements whether it is legal. */
export interface LegalityTask {
  kind: 'legal';
  table: Table;
  placements: Piece[];
}

export interface LegalityJudgement extends Judgement {
  /** For each placement's picture. */
  marks: Overlay['marks'][];
}

/** "A" for the first placement. */
export function letterOf(index: number): string {
  return String.fromCharCode('A'.charCodeAt(0) + index);
}

function openingText(letter: string, legal: boolean, right: boolean): string {
  if (right) return `${letter} is ${legal ? 'legal' : 'not legal'}.`;
  return legal ? `You missed ${letter}, which is legal.` : `You ticked ${letter}, but it is not legal.`;
}

/** `ticked` holds the indexes of the placements that the reader thinks legal. */
export function judgeLegality({ table, placements }: LegalityTask, ticked: readonly number[]): LegalityJudgement {
  const results = placements.map((exogorth, index) => {
    const outcome = placeExogorth(table, exogorth);
    const events = outcome.ok ? outcome.events : [outcome.refusal];
    const right = ticked.includes(index) === outcome.ok;
    const told = events.map((event) => tell(outcome.ok ? outcome.state.table : table, event));
    const legalBy = outcome.ok && outcome.state.waiting.length > 0 ? 'place-displace' : 'place-touching';
    const rule: RuleId = outcome.ok ? legalBy : outcome.refusal.rule;
    const opening = openingText(letterOf(index), outcome.ok, right);
    return {
      right,
      marks: { ...eventMarks(events), ...marked([exogorth.id], outcome.ok ? 'focus' : 'refused') },
      line: { text: [opening, ...told.map(({ text }) => text)].join(' '), rule },
    };
  });
  return {
    solved: results.every(({ right }) => right),
    lines: results.map(({ line }) => line),
    marks: results.map(({ marks }) => marks),
  };
}
