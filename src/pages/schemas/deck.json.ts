import { toJsonSchema } from '@valibot/to-json-schema';
import { deckShape } from '../../engine/exoship/formats/deck-schema.ts';

const description =
  'A deck for Exo Rules. Import also checks what one field cannot show, such as two founders of one name.';

export function GET(): Response {
  // Trimming and letter case have no JSON Schema form, so this describes the tidy spelling.
  const schema = toJsonSchema(deckShape, { typeMode: 'output', errorMode: 'ignore' });
  return new Response(JSON.stringify({ title: 'ExoShip deck', description, ...schema }, null, 2));
}
