import { dailySeed } from '../../../engine/exoship/solver/daily.ts';
import { hint } from '../../../engine/exoship/solver/hint.ts';
import { review } from '../../../engine/exoship/solver/review.ts';

const tasks = { hint, review, dailySeed };
export type Tasks = typeof tasks;

addEventListener('message', ({ data }: MessageEvent<{ task: keyof Tasks; input: unknown[] }>) => {
  postMessage(Reflect.apply(tasks[data.task], undefined, data.input));
});
