// Which parts of the board an example needs.
import type { RuleId } from '../rules/constants.ts';
import type { ShipFrame } from './frames.ts';
import type { Focus, Part, Picture } from './picture.ts';

/** A part is needed if a step cites one of these rules, draws the eye to it, speaks of it, or changes what it shows. */
interface Need {
  rules?: RuleId[];
  focus?: Focus[];
  words?: RegExp;
  shows?: (picture: Picture) => unknown;
}

const SWAYING: RuleId[] = ['affiliation', 'influence-arrow', 'action-sway', 'sway'];
const SCORING: Need = {
  rules: ['points', 'win', 'early-bonus', 'lose-mariposa', 'lose-axios', 'scale-of-success'],
  focus: ['points'],
};

const NEEDS: Partial<Record<Part, Need>> = {
  abilities: { rules: ['abilities', 'action-ability', 'affiliation'], words: /abilit|always on/i },
  arrows: { rules: [...SWAYING, 'suspicion'], words: /arrow|points? at/i },
  ghosts: { rules: SWAYING },
  captain: { rules: ['captain', 'action-change-course'], words: /captain/i },
  ranks: SCORING,
  points: SCORING,
  round: { rules: ['first-round', 'early-bonus'], shows: ({ round }) => round },
  phase: { rules: ['round-order'], shows: ({ phase, ending }) => [phase, ending] },
  actions: { rules: ['two-actions'], focus: ['actions'], shows: ({ actionsLeft }) => actionsLeft },
  destination: { focus: ['destination'], rules: ['lose-mariposa', 'lose-axios'], shows: (now) => now.destination },
  timeline: {
    rules: ['setup-events', 'advance', 'event-diagram', 'hard-mode', 'inner-ring', 'origin-mars'],
    focus: ['ship', 'timeline', 'destination'],
    words: /timeline|La Oruga/,
    shows: ({ ship, timeline, cruise }) => [ship, timeline, cruise],
  },
  event: { rules: ['event-text', 'event-diagram'], focus: ['event'] },
  stack: { focus: ['stack'], words: /stack/i, shows: ({ stackTop, stackSize, dead }) => [stackTop, stackSize, dead] },
};

export function partsFor(frames: readonly ShipFrame[]): Part[] {
  const cited = frames.flatMap(({ rule, lines }) => [rule, ...lines.map((line) => line.rule)]);
  const said = frames.flatMap(({ title, remark, lines }) => [title, remark, ...lines.map(({ text }) => text)]).join();
  const pictures = frames.map(({ picture }) => picture);
  const isMet = ({ rules = [], focus = [], words, shows }: Need): boolean =>
    rules.some((rule) => cited.includes(rule)) ||
    focus.some((part) => pictures.some((picture) => picture.focus === part)) ||
    Boolean(words?.test(said)) ||
    new Set(pictures.map((picture) => JSON.stringify(shows?.(picture)))).size > 1;
  const needed = Object.entries(NEEDS).flatMap(([part, need]) => (isMet(need) ? (part as Part) : []));
  return ['founders', 'portraits', 'labels', ...needed];
}
