// What the quick answer's closed folds hold.
export { Compare } from './Comparison.tsx';
export { RolledDice } from './RolledDice.tsx';
