import { dailySeed } from '../../../engine/exoship/solver/daily.ts';
import { hint } from '../../../engine/exoship/solver/hint.ts';
import { bestScore, review } from '../../../engine/exoship/solver/review.ts';

const tasks = { hint, bestScore, review, dailySeed };
export type Tasks = typeof tasks;

addEventListener('message', ({ data }: MessageEvent<{ task: keyof Tasks; input: unknown[] }>) => {
  postMessage(Reflect.apply(tasks[data.task], undefined, data.input));
});
