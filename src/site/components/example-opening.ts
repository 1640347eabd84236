import type { Opening } from '../../islands/common/LiveExample.tsx';
import type { Example } from '../content/model.ts';

/** What a page must carry of an example. Its words cost next to nothing, as the page has them for print too. */
export function openingOf({ id, frames }: Example): string {
  const steps = frames.map((frame) => ({ ...frame, picture: undefined }));
  return JSON.stringify({ id, steps, first: frames[0]?.picture } satisfies Opening<unknown>);
}
