import type { JSX } from 'preact';
import { withBase } from './base.ts';

/** Goes under a list of saved things. */
export function BackupLink(): JSX.Element {
  return (
    <p class="muted needs-script">
      A browser can erase what it keeps. <a href={withBase('/backup/')}>Back up everything</a>
    </p>
  );
}
