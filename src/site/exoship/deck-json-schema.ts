import { toJsonSchema } from '@valibot/to-json-schema';
import { deckShape } from '../../engine/exoship/deck-schema.ts';

export const deckJsonSchema = {
  title: 'ExoShip deck',
  description: 'A deck for Exo Rules. Import also checks what one field cannot show, such as two founders of one name.',
  // Trimming and letter case have no JSON Schema form, so this describes the tidy spelling.
  ...toJsonSchema(deckShape, { typeMode: 'output', errorMode: 'ignore' }),
};
