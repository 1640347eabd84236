import type { Frame } from '../../engine/common/frames.ts';
import { runExample as runGorthExample } from '../../engine/exogorth/examples/example.ts';
import { RULE_IDS as GORTH_RULE_IDS } from '../../engine/exogorth/rules/constants.ts';
import { runExample as runShipExample } from '../../engine/exoship/examples/example.ts';
import { RULE_IDS as SHIP_RULE_IDS } from '../../engine/exoship/rules/constants.ts';
import type { GameId } from '../games.ts';

interface Engine {
  ruleIds: readonly string[];
  runExample: (data: unknown) => Frame<unknown>[];
}

export const ENGINES: Record<GameId, Engine> = {
  exoship: { ruleIds: SHIP_RULE_IDS, runExample: runShipExample },
  exogorth: { ruleIds: GORTH_RULE_IDS, runExample: runGorthExample },
};
