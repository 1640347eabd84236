import type { ComponentChildren, JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import type { Saving } from './collection.ts';
import { Notice } from './Notice.tsx';

interface Props {
  status: Saving['status'] | undefined;
  /** What was being saved, such as "game". */
  thing: string;
  /** Another way to keep it, when storage has failed. */
  children?: ComponentChildren;
}

/** Says when a save did not go as usual. While work is unsaved, the browser asks before the page is left. */
export function SavingNotice({ status, thing, children }: Props): JSX.Element {
  const failed = status === 'failed';
  useEffect(() => {
    const askFirst = (event: Event): void => event.preventDefault();
    if (failed) addEventListener('beforeunload', askFirst);
    return () => removeEventListener('beforeunload', askFirst);
  }, [failed]);
  if (failed)
    return (
      <Notice message={`This ${thing} is not saved: the browser’s storage is full or blocked.`}>{children}</Notice>
    );
  const forked = `Another tab has changed this ${thing}, so yours is now saved as a copy. Both are kept.`;
  return <Notice tone="warn" message={status === 'forked' && forked} />;
}
