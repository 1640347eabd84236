// What lies ahead, in a sentence for each thing that would happen.
import { counted, listed } from '../../common/words.ts';
import type { Fate, Forecast, Preview } from '../rules/forecast.ts';
import { riftPoints } from '../rules/grid.ts';
import { nameOf, stopAt, type Move, type State } from '../rules/state.ts';
import { moveLabel } from './narrate-move.ts';
import type { ShipLine } from './narrate.ts';
import { names } from './wording.ts';

const VERBS: Record<Fate['change'], string> = {
  discarded: 'discard',
  replaced: 'replace',
  flipped: 'flip',
  swayed: 'sway',
  moved: 'move',
  promoted: 'raise',
};

/** "will discard Ada, and may flip Ben or a newcomer". */
function deeds(state: State, fates: readonly Fate[]): string {
  const verbOf = ({ sure, change }: Fate): string => `${sure ? 'will' : 'may'} ${VERBS[change]}`;
  const clauses = [...new Set(fates.map(verbOf))].map((verb) => {
    const met = fates.filter((fate) => verbOf(fate) === verb);
    const whom = met.map(({ founder }) => (founder === null ? 'a newcomer' : nameOf(state, founder)));
    return `${verb} ${met[0]?.sure ? listed(whom) : whom.join(' or ')}`;
  });
  return clauses.join(', and ');
}

/** What would follow if the round ended now, in order. */
export function outlook(state: State, { ending, suspicion, ageing, fates, byHand }: Forecast): ShipLine[] {
  const lines: ShipLine[] = [];
  if (suspicion.length > 0) lines.push({ rule: 'suspicion', text: `Suspicion will discard ${names(state, suspicion)}.` });
  if (ending) {
    const text = ending.won ? `You will win, with a score of ${ending.score}.` : 'You will lose the game.';
    return [...lines, { rule: ending.rule, text }];
  }
  const next = stopAt(state, state.ship + 1);
  const [byText, byDiagram] = ['event', 'diagram'].map((cause) =>
    deeds(
      state,
      fates.filter((fate) => fate.cause === cause),
    ),
  );
  lines.push({ rule: 'births', text: `Ageing will take ${names(state, ageing) || 'nobody'}.` });
  if (next.effects.length > 0)
    lines.push({ rule: 'event-text', text: `${next.name} ${byText || (byHand ? 'is played by hand' : 'will hit nobody')}.` });
  if (byDiagram) lines.push({ rule: 'event-diagram', text: `The diagram ${byDiagram}.` });
  return lines;
}

/** A move that is not yet made: its points, and whether it would win, lose or leave someone watched. */
export function previewText(state: State, move: Move, { state: then, ahead }: Preview): string {
  const [points, gain] = [riftPoints(then), riftPoints(then) - riftPoints(state)];
  const watched = ahead?.suspicion.length ? ` Watched: ${names(then, ahead.suspicion)}.` : '';
  const verdict = then.ending ? ' It loses the game.' : ahead?.ending?.won ? ' End the round to win.' : watched;
  const change = gain === 0 ? '' : ` (${gain > 0 ? '+' : '−'}${Math.abs(gain)})`;
  return `${moveLabel(state, move)}: ${counted(points, 'point')}${change}.${verdict}`;
}
