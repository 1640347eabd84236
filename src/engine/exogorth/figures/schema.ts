import * as v from 'valibot';
import { filledText } from '../../common/example.ts';
import { figureEntries, panelEntries } from '../../common/figure.ts';
import { layoutSchema } from '../examples/layout.ts';
import { stepSchema } from '../examples/schema.ts';
import { FACES } from '../rules/dice.ts';

const PARTS = ['table', 'lines', 'marks', 'band', 'ghosts', 'dice', 'tokens'] as const;
export type Part = (typeof PARTS)[number];

const parts = v.array(v.picklist(PARTS));
const actSchema = v.omit(stepSchema, ['title', 'remark', 'rule', 'variant']);
export type Act = v.InferOutput<typeof actSchema>;

const panelSchema = v.strictObject({
  ...panelEntries,
  table: v.optional(layoutSchema),
  first: v.optional(v.array(actSchema), []),
  ...actSchema.entries,
  faces: v.optional(v.picklist(FACES)),
  parts: v.optional(parts),
  names: v.optional(v.record(v.string(), filledText), {}),
});
export type WrittenPanel = v.InferOutput<typeof panelSchema>;

export const figureSchema = v.strictObject({
  ...figureEntries,
  table: v.optional(layoutSchema, {}),
  parts: v.optional(parts, ['table', 'lines', 'marks']),
  hide: v.optional(v.array(v.string()), []),
  panels: v.pipe(v.array(panelSchema), v.minLength(1), v.maxLength(4)),
});
export type WrittenFigure = v.InferOutput<typeof figureSchema>;
