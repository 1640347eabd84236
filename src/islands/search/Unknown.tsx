import type { JSX } from 'preact';
import { fullRules } from 'virtual:search';
import { listed } from '../../engine/common/words.ts';
import type { Findings } from '../../search/searcher.ts';

/** Says what the question names and the site does not explain, and where to look instead. */
export function Unknown({ findings: { unknown, hits } }: { findings: Findings }): JSX.Element {
  const names = (passing: boolean, joiner: string): string =>
    listed(
      unknown.flatMap(({ name, isPassing }) => (isPassing === passing ? [`“${name}”`] : [])),
      joiner,
    );
  const [missing, passing] = [names(false, 'or'), names(true, 'and')];
  const game = unknown[0]?.game ?? hits[0]?.game;
  const books = (game ? [fullRules[game]] : Object.values(fullRules)).filter((book) => book !== undefined);
  return (
    <div class="notice warn search-unknown" role="alert" data-search-unknown>
      <p>
        <b>
          {missing && `Nothing here mentions ${missing}. `}
          {passing && `Nothing here mentions ${passing} except in passing.`}
        </b>
      </p>
      {hits.length > 0 && <p>The results below are only related, and may not answer your question.</p>}
      {books.map(({ title, url }) => (
        <a href={url}>Look it up in {title}</a>
      ))}
    </div>
  );
}
