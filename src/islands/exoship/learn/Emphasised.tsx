import type { JSX } from 'preact';

/** Sets each `*new word*` in bold. */
export function Emphasised({ text }: { text: string }): JSX.Element {
  return <>{text.split('*').map((part, index) => (index % 2 === 1 ? <b>{part}</b> : part))}</>;
}
