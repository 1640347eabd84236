// The parts that a game in play does without. They are fetched apart: see parts.ts.
export { Replay } from './Replay.tsx';
export { Result } from './Result.tsx';
export { Review } from './Review.tsx';
export { Sheet } from './Sheet.tsx';
export { Tally } from './Tally.tsx';
