import * as v from 'valibot';
import type { Result } from '../../common/result.ts';
import { parseWith, refuseNewer } from '../../common/schema.ts';
import { SUPPORT_IDS } from '../rules/abilities.ts';

const FLEET_VERSION = 1;

const fleetFileSchema = v.object({
  version: v.literal(FLEET_VERSION),
  /** As it was pasted, so that a better reader can make more of it. */
  list: v.string(),
  /** What was read from it, for the tools that need no reader. */
  squadrons: v.array(v.object({ card: v.string(), count: v.number() })),
  /** The supporters that the figures count. */
  inReach: v.optional(v.array(v.picklist(SUPPORT_IDS)), []),
});

export type FleetFile = v.InferOutput<typeof fleetFileSchema>;

export const NO_FLEET: FleetFile = { version: FLEET_VERSION, list: '', squadrons: [], inReach: [] };

export function parseFleetFile(data: unknown): Result<FleetFile> {
  return refuseNewer(data, FLEET_VERSION) ?? parseWith(fleetFileSchema, data);
}
