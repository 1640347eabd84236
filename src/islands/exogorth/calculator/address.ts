import { failure, success, type Result } from '../../../engine/common/result.ts';
import { makeSceneFile, parseSceneFile, type NamedScene } from '../../../engine/exogorth/formats/scene-file.ts';
import { withBase } from '../../common/base.ts';
import { fragmentParams } from '../../common/fragment.ts';
import { packLink, unpackLink } from '../../common/link.ts';
import { READY_SCENES } from './ready.ts';

export async function linkTo(scene: NamedScene): Promise<string> {
  return `${location.origin}${withBase('/exogorth/calculator/')}#scene=${await packLink(makeSceneFile(scene))}`;
}

export function addressNamesScene(): boolean {
  return ['scene', 'ready', 'example'].some((key) => fragmentParams().has(key));
}

async function exampleScene(id: string, step: string): Promise<Result<NamedScene>> {
  const missing = failure(`there is no example called "${id.slice(0, 60)}"`);
  if (!/^[a-z0-9-]+$/.test(id)) return missing;
  if (!/^[1-9]\d{0,3}$/.test(step)) return failure('its step must be a whole number, counted from 1');
  try {
    const [response, { tableAtStep }] = await Promise.all([
      fetch(withBase(`/exogorth/examples/${id}.json`)),
      import('../../../engine/exogorth/examples/example.ts'),
    ]);
    // Some hosts answer for a missing file with a page.
    if (!response.ok || response.headers.get('content-type')?.includes('html')) return missing;
    const data = (await response.json()) as { title: string };
    return success({ name: data.title.slice(0, 60), ...tableAtStep(data, Number(step)) });
  } catch (error) {
    return failure(`the example could not be loaded (${(error as Error).message})`);
  }
}

/** The scene that the address names. */
export async function sceneInAddress(): Promise<Result<NamedScene>> {
  const read = (key: string): string | undefined => fragmentParams().get(key)?.trim();
  const [packed, example, ready] = [read('scene'), read('example'), read('ready') ?? ''];
  if (packed !== undefined) {
    const data = await unpackLink(packed);
    return data.ok ? parseSceneFile(data.value) : data;
  }
  if (example !== undefined) return exampleScene(example.toLowerCase(), read('step') ?? '1');
  const scene = READY_SCENES.get(ready.toLowerCase());
  return scene ? success(scene) : failure(`there is no ready scene called "${ready.slice(0, 60)}"`);
}
