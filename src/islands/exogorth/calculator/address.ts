import { failure, success, type Result } from '../../../engine/common/result.ts';
import { parseSceneFile, type NamedScene } from '../../../engine/exogorth/formats/scene-file.ts';
import { fetchExample } from '../../common/example-file.ts';
import { unpackLink } from '../../common/link.ts';

async function exampleScene(id: string, step: string): Promise<Result<NamedScene>> {
  const missing = failure(`there is no example called "${id.slice(0, 60)}"`);
  if (!/^[1-9]\d{0,3}$/.test(step)) return failure('its step must be a whole number, counted from 1');
  try {
    const [file, { tableAtStep }] = await Promise.all([
      fetchExample('exogorth', id),
      import('../../../engine/exogorth/examples/example.ts'),
    ]);
    if (!file) return missing;
    return success({ name: file.source.title.slice(0, 60), ...tableAtStep(file.source, Number(step)) });
  } catch (error) {
    return failure(`the example could not be loaded (${(error as Error).message})`);
  }
}

/** Undefined for a fragment that is empty, or names a place on the page. */
export async function sceneNamedBy(params: URLSearchParams): Promise<Result<NamedScene> | undefined> {
  // A message may run on after the link.
  const idAt = (key: string): string => /^[a-z\d]+(-[a-z\d]+)*/.exec(params.get(key)?.toLowerCase() ?? '')?.[0] ?? '';
  if (params.has('scene')) {
    const data = await unpackLink(params.get('scene')?.split(':')[0] ?? '');
    return data.ok ? parseSceneFile(data.value) : data;
  }
  if (params.has('example')) return exampleScene(idAt('example'), params.has('step') ? idAt('step') : '1');
  if (params.has('ready')) {
    const ready = await import('./ready.ts').catch(() => undefined);
    if (!ready) return failure('the ready scenes could not be loaded');
    const scene = ready.READY_SCENES.get(idAt('ready'));
    return scene ? success(scene) : failure(`there is no ready scene called "${idAt('ready').slice(0, 60)}"`);
  }
  const [first] = params.keys();
  return first && !document.getElementById(first) ? failure('it names no scene, or was cut short') : undefined;
}
