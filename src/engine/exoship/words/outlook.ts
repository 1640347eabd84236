// What lies ahead, in a sentence for each thing that would happen.
import { counted, listed } from '../../common/words.ts';
import type { RuleId } from '../rules/constants.ts';
import type { Fate, Forecast, Preview } from '../rules/forecast.ts';
import { riftPoints } from '../rules/grid.ts';
import { nameOf, stopAt, type Move, type State } from '../rules/state.ts';
import { moveLabel } from './narrate-move.ts';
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
function deeds(state: State, all: readonly Fate[], cause: Fate['cause']): string {
  const fates = all.filter((fate) => fate.cause === cause);
  const verbOf = ({ sure, change }: Fate): string => `${sure ? 'will' : 'may'} ${VERBS[change]}`;
  const clauses = [...new Set(fates.map(verbOf))].map((verb) => {
    const met = fates.filter((fate) => verbOf(fate) === verb);
    const whom = met.map(({ founder }) => (founder === null ? 'a newcomer' : nameOf(state, founder)));
    return `${verb} ${met[0]?.sure ? listed(whom) : whom.join(' or ')}`;
  });
  return clauses.join(', and ');
}

/** A sentence, in two parts so that its subject can link to its rule. */
export interface Prospect {
  rule: RuleId;
  subject: string;
  deed: string;
  tone: 'good' | 'bad' | undefined;
}

/** What would follow if the round ended now, in order. */
export function outlook(state: State, { ending, suspicion, ageing, event, fates, byHand }: Forecast): Prospect[] {
  const told: Prospect[] = [];
  const tell = (rule: RuleId, subject: string, deed: string | false, tone?: Prospect['tone']): unknown =>
    deed && told.push({ rule, subject, deed, tone });
  tell('suspicion', 'Suspicion', suspicion.length > 0 && `will discard ${names(state, suspicion)}`, 'bad');
  if (ending?.won) tell(ending.rule, 'Rift', `will win, with a score of ${ending.score}`, 'good');
  else if (ending) tell(ending.rule, 'Rift', 'will lose the game', 'bad');
  if (ending) return told;
  const { name, effects } = stopAt(state, state.ship + 1);
  const byText = deeds(state, fates, 'event') || (byHand ? 'is carried out by hand' : 'will hit nobody');
  tell('births', 'Ageing', `will take ${names(state, ageing) || 'nobody'}`);
  tell('event-text', name, effects.length > 0 && byText, event.length > 0 ? 'bad' : undefined);
  tell('event-diagram', 'The diagram', deeds(state, fates, 'diagram'), 'bad');
  return told;
}

/** A move that is not yet made: its points, and whether it would win, lose or leave someone watched. */
export function previewText(state: State, move: Move, { state: then, ahead }: Preview): string {
  const [points, gain] = [riftPoints(then), riftPoints(then) - riftPoints(state)];
  const watched = ahead?.suspicion.length ? ` Watched: ${names(then, ahead.suspicion)}.` : '';
  const verdict = then.ending ? ' It loses the game.' : ahead?.ending?.won ? ' End the round to win.' : watched;
  const change = gain === 0 ? '' : ` (${gain > 0 ? '+' : '−'}${Math.abs(gain)})`;
  return `${moveLabel(state, move)}: ${counted(points, 'point')}${change}.${verdict}`;
}
