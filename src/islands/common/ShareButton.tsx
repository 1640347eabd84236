import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { Dialog } from './Dialog.tsx';
import { SELECT_ALL } from './select-all.ts';

interface Props {
  label: string;
  /** What is shared, if it is more than a link. */
  thing?: string;
  /** Makes the full address to share, or a line that holds one. */
  makeLink: () => Promise<string>;
}

/** Copies a link and shows it too, since a browser may refuse the clipboard. */
export function ShareButton({ label, thing = 'Link', makeLink }: Props): JSX.Element {
  const [shared, setShared] = useState<{ link: string; copied: boolean }>();
  async function share(): Promise<void> {
    const link = makeLink();
    try {
      // Safari allows a copy only during the tap, so the link is promised and not waited for.
      await navigator.clipboard.write([new ClipboardItem({ 'text/plain': link })]);
      setShared({ link: await link, copied: true });
    } catch {
      setShared({ link: await link, copied: false });
    }
  }
  return (
    <>
      <button type="button" onClick={share}>
        {label}
      </button>
      {shared && (
        <Dialog
          title={shared.copied ? `${thing} copied` : `Copy this ${thing.toLowerCase()}`}
          onClose={() => setShared(undefined)}
        >
          <label class="field">
            {thing}
            <input readOnly value={shared.link} {...SELECT_ALL} />
          </label>
        </Dialog>
      )}
    </>
  );
}
