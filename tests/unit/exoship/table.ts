import { withReadings } from '../../../src/engine/exoship/rules/deck.ts';
import { readMove, readPosition } from '../../../src/engine/exoship/examples/notation.ts';
import { apply, nextStep, settle } from '../../../src/engine/exoship/rules/play.ts';
import { TEACHING_DECK } from '../../../src/engine/exoship/examples/teaching-deck.ts';

/** `Ada* Ben | | Cleo` is the three columns. */
export function grid(text: string) {
  const [elder, middle, young] = text.split('|').map((column) => column.split(' ').filter(Boolean));
  return { elder, 'mid-life': middle, young };
}

export function position(text: string, { readings = {}, deck = TEACHING_DECK, ...rest } = {}) {
  return readPosition(withReadings(deck, readings), { ...grid(text), ...rest });
}

/** The teaching deck, with another ability for Ada. */
export function withAbility(effects, alwaysOn = false, deck = TEACHING_DECK) {
  return {
    ...deck,
    founders: deck.founders.with(0, { ...deck.founders[0], ability: { name: 'Test', alwaysOn, effects } }),
  };
}

/** Plays moves, written or not, without running on. `step` runs one automatic step, and `on` all that are due. */
export function perform(start, script) {
  let state = start;
  const beats = [];
  for (const line of script) {
    const outcome =
      line === 'step'
        ? nextStep(state)
        : line === 'on'
          ? settle(state)
          : apply(state, typeof line === 'string' ? readMove(state, line) : line, false);
    if (!outcome) throw new Error(`No automatic step at ${state.step}`);
    if (outcome.refusal) return { state, beats, refusal: outcome.refusal };
    beats.push(...outcome.beats);
    state = outcome.state;
  }
  return { state, beats };
}
