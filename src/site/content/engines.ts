import type { Frame } from '../../engine/common/frames.ts';
import type { GameId } from '../games.ts';

interface Engine {
  ruleIds: readonly string[];
  runExample: (data: unknown) => Frame<unknown>[];
}

export const ENGINES: Record<GameId, Engine> = {
  exoship: { ruleIds: [], runExample: () => [] },
  exogorth: { ruleIds: [], runExample: () => [] },
};
