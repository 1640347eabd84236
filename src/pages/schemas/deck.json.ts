import { deckJsonSchema } from '../../site/exoship/deck-json-schema.ts';

export function GET(): Response {
  return new Response(JSON.stringify(deckJsonSchema, null, 2));
}
