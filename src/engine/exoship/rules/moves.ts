import { canBegin, hasStandingText } from './effects.ts';
import { captainOf, COLUMNS, pointedAt, seats } from './grid.ts';
import { abilityOf, pendingEffect, type FounderId, type Move, type State, type Step } from './state.ts';
import { isFreeSwayDue } from './steps.ts';
import { choicesFor, targetsOf } from './targets.ts';

/** The game stops before these steps while always-on free text is live, so that the player can apply it. */
const PAUSES: readonly Step[] = ['births', 'event-text', 'event-diagram', 'free-sway', 'round-end'];

/** What the game waits for. */
export type Prompt = 'over' | 'choice' | 'free-text' | 'free-sway' | 'actions' | 'pause';

function standingTexts(state: State): FounderId[] {
  const found: FounderId[] = [];
  for (const cards of state.grid)
    for (const { founder, rift } of cards) if (rift && hasStandingText(state, founder)) found.push(founder);
  return found;
}

/** Undefined when the next step runs by itself. */
export function promptOf(state: State): Prompt | undefined {
  if (state.ending) return 'over';
  if (state.pending) return pendingEffect(state)?.do === 'text' ? 'free-text' : 'choice';
  if (state.step === 'actions') return 'actions';
  if (isFreeSwayDue(state)) return 'free-sway';
  return PAUSES.includes(state.step) && standingTexts(state).length > 0 ? 'pause' : undefined;
}

export function freeSwayTargets(state: State): FounderId[] {
  return targetsOf(state, { do: 'sway', who: 'lowest' }, null);
}

export function choiceMoves(state: State): Move[] {
  const effect = pendingEffect(state);
  if (!effect || !state.pending) return [];
  const choices = choicesFor(state, effect, state.pending.source);
  return effect.may ? [...choices, { type: 'continue' }] : choices;
}

function actionMoves(state: State): Move[] {
  const moves: Move[] = [];
  if (state.actionsLeft > 0) {
    for (const seat of seats(state.grid)) {
      const { founder, rift } = seat.card;
      if (!rift) continue;
      const target = pointedAt(state, seat);
      if (target && !target.rift) moves.push({ type: 'sway', founder, target: target.founder });
      if (!abilityOf(state, founder).alwaysOn && canBegin(state, founder)) moves.push({ type: 'ability', founder });
      moves.push({ type: 'replace', founder });
    }
    if (!state.cruise && captainOf(state.grid)?.rift) moves.push({ type: 'change-course' });
  }
  moves.push({ type: 'end' });
  return moves;
}

function handMoves({ grid }: State): Move[] {
  const cards = grid.flat();
  return cards.flatMap(({ founder, rift }): Move[] => [
    ...(['discard', 'replace', 'flip'] as const).map((verb): Move => ({ type: 'by-hand', do: verb, founder })),
    ...(rift ? [] : [{ type: 'by-hand', do: 'sway', founder } as const]),
    ...COLUMNS.map((to): Move => ({ type: 'by-hand', do: 'move', founder, to })),
    ...cards
      .filter((other) => other.founder !== founder)
      .map((other): Move => ({ type: 'by-hand', do: 'swap', founder, target: other.founder })),
  ]);
}

export function legalMoves(state: State): Move[] {
  const prompt = promptOf(state);
  if (!prompt || prompt === 'over') return [];
  if (prompt === 'free-text') return [...handMoves(state), { type: 'continue' }];
  if (prompt === 'free-sway') return freeSwayTargets(state).map((founder) => ({ type: 'free-sway', founder }));
  const moves: Move[] =
    prompt === 'actions' ? actionMoves(state) : prompt === 'choice' ? choiceMoves(state) : [{ type: 'continue' }];
  for (const founder of standingTexts(state)) moves.push({ type: 'ability', founder });
  return moves;
}

export function foundersIn(move: Move): FounderId[] {
  return [...('founder' in move ? [move.founder] : []), ...('target' in move ? [move.target] : [])];
}

export function sameMove(one: Move, other: Move): boolean {
  const fields = (move: Move): Record<string, unknown> => move;
  return ['type', 'do', 'founder', 'target', 'to'].every((field) => fields(one)[field] === fields(other)[field]);
}
