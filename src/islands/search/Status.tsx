import type { JSX } from 'preact';
import { counted } from '../../engine/common/words.ts';
import { MAX_QUERY_LENGTH } from '../../search/model.ts';
import type { Findings, Request } from '../../search/searcher.ts';
import { withBase } from '../common/base.ts';
import { GAME_NAMES } from 'virtual:games';

/** A finished search. It has no findings if the index could not be loaded. */
export interface Outcome {
  request: Request;
  findings?: Findings;
}

function summary({ request, findings }: Outcome): string {
  if (!findings) return 'Search could not load. Check your connection and type again, or reload the page.';
  const { hits, corrected, unknown, filteredOut } = findings;
  const count =
    hits.length === 0 ? 'No results' : counted(hits.length, unknown.length > 0 ? 'related result' : 'result');
  const spelling = corrected ? ` for “${corrected}” (spelling corrected)` : '';
  const cut = request.text.length > MAX_QUERY_LENGTH ? ` Only the first ${MAX_QUERY_LENGTH} characters were read.` : '';
  return `${count}${spelling}${filteredOut ? ' with these filters' : ''}.${cut}`;
}

export function Status({ outcome, waiting }: { outcome?: Outcome; waiting: boolean }): JSX.Element {
  const foundNothing = outcome?.findings?.hits.length === 0 && !outcome.findings.filteredOut;
  return (
    <div class="search-status muted">
      <p role="status" data-search-status>
        {outcome && summary(outcome)}
      </p>
      {waiting && !outcome && <p>Searching…</p>}
      {foundNothing && (
        <p>
          Try other words, or browse the FAQ for{' '}
          {Object.entries(GAME_NAMES).map(([game, name], index) => [
            index > 0 && ' or ',
            <a href={withBase(`/${game}/faq/`)}>{name}</a>,
          ])}
          .
        </p>
      )}
    </div>
  );
}
