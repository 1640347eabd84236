import { onDemand } from '../../common/on-demand.ts';

export const later = onDemand(() => import('./extras.ts'));

export type Extras = Awaited<ReturnType<typeof later.load>>;
