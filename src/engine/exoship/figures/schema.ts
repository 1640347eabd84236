import * as v from 'valibot';
import { figureEntries, panelEntries } from '../../common/figure.ts';
import { positionSchema } from '../examples/notation.ts';
import { PARTS } from '../examples/picture.ts';
import { stepSchema } from '../examples/step.ts';
import { GENERATIONS } from '../rules/deck.ts';

/** A figure can also show the ship card, and the diagram of the card that the ship is at, each on its own. */
const parts = v.array(v.picklist([...PARTS, 'ship', 'diagram']));
export type FigurePart = v.InferOutput<typeof parts>[number];

const panelSchema = v.strictObject({
  ...panelEntries,
  start: v.optional(positionSchema),
  first: v.optional(v.array(stepSchema), []),
  ...v.pick(stepSchema.pipe[0], ['play', 'run', 'try', 'refused', 'expect']).entries,
  ahead: v.optional(v.boolean(), false),
  parts: v.optional(parts),
});
export type WrittenPanel = v.InferOutput<typeof panelSchema>;

export const figureSchema = v.strictObject({
  ...figureEntries,
  start: v.optional(positionSchema, {}),
  parts: v.optional(parts, []),
  columns: v.optional(v.array(v.picklist(GENERATIONS)), []),
  panels: v.pipe(v.array(panelSchema), v.minLength(1), v.maxLength(4)),
});
export type WrittenFigure = v.InferOutput<typeof figureSchema>;
