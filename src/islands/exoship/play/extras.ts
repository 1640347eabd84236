// The parts that a first game can do without. Play.tsx loads them apart, to keep the embedded game light.
export { Replay } from './Replay.tsx';
export { Sheet } from './Sheet.tsx';
