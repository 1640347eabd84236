// The first screen is only the welcome, so the rest is fetched when it is about to be wanted.
import { onDemand } from '../../common/on-demand.ts';

export const TABLE = onDemand(() => import('./Playing.tsx'));
export const EXTRAS = onDemand(() => import('./extras.ts'));

export type Extras = typeof import('./extras.ts');
