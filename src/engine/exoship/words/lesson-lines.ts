// What a lesson says between its author's prompts. They fit any founder, so they use names and no pronouns.

export const LESSON_LINES = {
  swayTarget: (actor: string) => `Now tap the card that ${actor}’s arrow points at.`,
  press: (label: string) => `Now press *${label}*.`,
  confirm: 'This is a *preview*: nothing is spent yet. Press *Confirm* to make the move.',
  // After a wrong tap.
  swayerFirst: (actor: string) => `Right idea! First tap the founder who does the swaying: ${actor}.`,
  tapInstead: (tapped: string, wanted: string) => `Good try, but that is ${tapped}. Tap ${wanted}, under the hand.`,
  tapOnceMore: (tapped: string, wanted: string) => `You have picked ${tapped}. Now tap ${wanted}, under the hand.`,
  pressInstead: (tapped: string, label: string) => `That is ${tapped}. When you are ready, press ${label}, below.`,
};
