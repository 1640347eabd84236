import type { Line } from '../../common/frames.ts';
import type { Picture } from '../examples/picture.ts';
import type { LegalityTask } from './legality.ts';
import type { LockTask } from './lock.ts';
import type { PositionTask } from './position.ts';
import type { RuleId } from '../rules/constants.ts';

export const GRADES = ['easy', 'medium', 'hard'] as const;

/** What the reader is asked to do. It holds no answer: the engine judges each try afresh. */
export type Task = PositionTask | LegalityTask | LockTask;

export interface Puzzle<Kind extends Task = Task> {
  title: string;
  summary: string;
  rules: RuleId[];
  grade: (typeof GRADES)[number];
  goal: string;
  hints: string[];
  /** Shown once it is solved. */
  lesson: string;
  task: Kind;
  view: Picture['view'];
}

/** A try, played out. */
export interface Judgement {
  solved: boolean;
  lines: Line<RuleId>[];
}
