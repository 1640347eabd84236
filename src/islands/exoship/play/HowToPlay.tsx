import type { JSX } from 'preact';
import { HOW_TO_PLAY } from '../../../engine/exoship/words/advice.ts';
import { withBase } from '../../common/base.ts';
import { RuleLink } from '../../common/RuleLink.tsx';

export function HowToPlay(): JSX.Element {
  // Splitting leaves each link's words and then its rule, between the plain parts.
  const linked = (part: string, at: number, parts: string[]): JSX.Element | string | false =>
    at % 3 === 1 ? <RuleLink rule={parts[at + 1] ?? ''}>{part}</RuleLink> : at % 3 === 0 && part;
  return (
    <ol class="xg-how">
      {Object.entries(HOW_TO_PLAY).map(([aim, text]) => (
        <li>
          <b>{aim}.</b> {text.split(/\[(.+?)\]\((.+?)\)/).map(linked)}
        </li>
      ))}
    </ol>
  );
}

export function Help(): JSX.Element {
  return (
    <>
      <HowToPlay />
      <p>
        Tap a founder to see what they can do. Tap a timeline card or the stack to read both its faces. Before you end a
        round, tags show whom Suspicion, ageing and the next event would take. A faint arrow shows where a founder will
        point once swayed. A move is previewed on the board first: confirm it, or pick another.
      </p>
      <p>
        <a href={withBase('/exoship/learn/')}>Take the lessons</a>, or{' '}
        <a href={withBase('/exoship/')}>read the full rules</a>.
      </p>
    </>
  );
}
