import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { askToKeep } from '../common/storage.ts';

/** Whether the browser has agreed to keep this site's storage. It is only asked to once there is work to keep. */
export function Safety({ hasWork }: { hasWork: boolean }): JSX.Element {
  const [agreed, setAgreed] = useState(false);
  useEffect(() => void (hasWork ? askToKeep() : navigator.storage?.persisted())?.then(setAgreed), [hasWork]);
  return (
    <section class="stack">
      <h2>Is it safe here?</h2>
      {agreed ? (
        <p class="notice good">
          <b>This browser has agreed to keep your work.</b> It is still lost if you clear the site’s data, close a
          private window or lose this device.
        </p>
      ) : (
        <p class="notice warn">
          <b>This browser has not promised to keep your work.</b> It may erase it when space runs short. Safari erases
          it after seven days of browsing without a visit here.
        </p>
      )}
    </section>
  );
}
