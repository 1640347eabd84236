import type { ComponentChildren, JSX } from 'preact';
import { rules } from 'virtual:rules';
import { withBase } from './base.ts';

interface Props {
  rule: string;
  /** The words to link; the rule's number and title by default. */
  children?: ComponentChildren;
  /** Shows the number alone, where every sentence has a citation. */
  brief?: boolean;
  /** The id of a ruling of the rule's game, to link in its place. */
  ruling?: string;
}

/** A citation. The page's script opens it in a popover, so that the reader stays where they are. */
export function RuleLink({ rule, children, brief, ruling }: Props): JSX.Element {
  const entry = rules[rule];
  if (!entry) throw new Error(`Unknown rule id "${rule}"`);
  const [number, title, page] = entry;
  if (ruling)
    return (
      <a class={children ? undefined : 'cite'} href={withBase(`/${page.split('/')[1]}/faq/#${ruling}`)}>
        {children ?? 'Ruling'}
      </a>
    );
  const name = `${number} ${title}`;
  return (
    <a
      class={children ? undefined : 'cite'}
      href={withBase(`${page}#${rule}`)}
      data-cite={rule}
      aria-label={brief ? `Rule ${name}` : undefined}
    >
      {children ?? (brief ? `Rule\u00a0${number}` : name)}
    </a>
  );
}
