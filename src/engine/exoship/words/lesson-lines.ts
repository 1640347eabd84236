// What a lesson says between its author's prompts. They fit any founder, so they use names and no pronouns.

export const LESSON_LINES = {
  swayTarget: (actor: string) => `Now tap the card that ${actor}’s arrow points at.`,
  press: (label: string) => `Now press *${label}*.`,
  confirm: 'This is a *preview*: nothing is spent yet. Press *Confirm* to make the move.',
  // After a wrong tap.
  swayerFirst: (actor: string) => `Right idea! Tap ${actor} first, to do it.`,
  tapInstead: (tapped: string, wanted: string) => `Good try, but that is ${tapped}. Tap ${wanted}.`,
  tapOnceMore: (tapped: string, wanted: string) => `You have picked ${tapped}. Now tap ${wanted}.`,
  pressInstead: (tapped: string, label: string) => `That is ${tapped}. To go on, press ${label}.`,
};
