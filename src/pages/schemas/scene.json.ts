import { toJsonSchema } from '@valibot/to-json-schema';
import { sceneFileSchema } from '../../engine/exogorth/formats/scene-file-schema.ts';

export function GET(): Response {
  const schema = toJsonSchema(sceneFileSchema, { typeMode: 'output' });
  return new Response(JSON.stringify({ title: 'Exo Rules exogorth scene', ...schema }, null, 2));
}
