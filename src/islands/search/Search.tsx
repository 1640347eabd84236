import type { ComponentChildren, JSX, TargetedKeyboardEvent } from 'preact';
import { useEffect, useLayoutEffect, useRef, useState } from 'preact/hooks';
import { KINDS } from '../../search/model.ts';
import type { Request } from '../../search/searcher.ts';
import { withBase } from '../common/base.ts';
import { GAME_NAMES, GAME_QUESTIONS } from 'virtual:games';
import { addressOf, atSearchAddress, kindFrom, requestInAddress } from './address.ts';
import { find } from './client.ts';
import { Result } from './Result.tsx';
import { Status, type Outcome } from './Status.tsx';
import { searchWorker } from './thread.ts';
import { Unknown } from './Unknown.tsx';

/** Safari refuses a page that rewrites its address on every key. */
const ADDRESS_DELAY_MS = 150;
const SUGGESTIONS = Object.entries(GAME_QUESTIONS).flatMap(([game, all]) => all.map((each) => [game, each] as const));

/** Arrow keys move between the field and the results, and typing goes back to the field. */
function moveFocus(event: TargetedKeyboardEvent<HTMLElement>): void {
  const target = event.target as HTMLElement;
  if (target.matches('select') || event.isComposing || event.altKey || event.ctrlKey || event.metaKey) return;
  const stops = [...event.currentTarget.querySelectorAll<HTMLElement>('input, .search-title')];
  const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
  if (step) {
    event.preventDefault();
    const stop = stops[stops.indexOf(target.closest('li')?.querySelector('a') ?? target) + step];
    stop?.focus();
    stop?.closest('li')?.scrollIntoView({ block: 'nearest' });
  } else if (/^(\S|Backspace)$/.test(event.key)) stops[0]?.focus();
}

export function SearchPage(): JSX.Element {
  useEffect(() => {
    // If this page was loaded in place of the dialog, Back changes the address without loading the page that was under it.
    addEventListener('popstate', () => atSearchAddress() || location.reload());
  }, []);
  return <Search />;
}

/** The search field, filters and results. The address holds its state. `children` sit beside the field. */
export function Search({ children }: { children?: ComponentChildren }): JSX.Element {
  const [request, setRequest] = useState<Request>();
  const [outcome, setOutcome] = useState<Outcome>();
  const field = useRef<HTMLInputElement>(null);
  const { text = '', game, kind, favoured } = request ?? {};
  const findings = outcome?.findings;
  const isUnknown = Boolean(findings?.unknown.length);
  const change = (part: Partial<Request>): void => setRequest((old) => ({ text: '', ...old, ...part }));

  function keepAddress(): void {
    if (request && atSearchAddress()) history.replaceState(history.state, '', addressOf(request));
  }

  useLayoutEffect(() => {
    const asked = requestInAddress();
    // Typing may have begun before this code arrived.
    setRequest({ ...asked, text: field.current?.value || asked.text });
  }, []);

  useLayoutEffect(() => {
    if (!request) return;
    if (!request.text.trim()) {
      searchWorker();
      return setOutcome(undefined);
    }
    let isCurrent = true;
    void find(request).then((findings) => isCurrent && setOutcome({ request, findings }));
    return () => void (isCurrent = false);
  }, [request]);

  useEffect(() => {
    const timer = setTimeout(keepAddress, ADDRESS_DELAY_MS);
    return () => clearTimeout(timer);
  }, [request]);

  async function submit(event: Event): Promise<void> {
    event.preventDefault();
    keepAddress();
    // On a phone, the answer is already there, under the keyboard.
    if (matchMedia('(pointer: coarse)').matches) return field.current?.blur();
    const found = await find({ text, game, kind, favoured });
    // Opening a merely related result would hide the notice that says so.
    if (found?.hits[0] && found.unknown.length === 0) location.assign(withBase(found.hits[0].path));
  }

  return (
    <div class="search" onKeyDown={moveFocus}>
      <form role="search" action={withBase('/search/')} onSubmit={submit}>
        <input
          ref={field}
          type="search"
          name="q"
          value={request?.text}
          onInput={(event) => change({ text: event.currentTarget.value })}
          aria-label="Search the rules"
          placeholder="Ask a rules question"
          autocomplete="off"
          autocapitalize="none"
          enterkeyhint="search"
          autofocus
        />
        {children}
      </form>
      <div class="search-filters">
        <select
          aria-label="Game"
          value={game ?? ''}
          onChange={(event) => change({ game: event.currentTarget.value || undefined })}
        >
          <option value="">All games</option>
          {Object.entries(GAME_NAMES).map(([id, name]) => (
            <option value={id}>{name}</option>
          ))}
        </select>
        <select
          aria-label="Kind"
          value={kind ?? ''}
          onChange={(event) => change({ kind: kindFrom(event.currentTarget.value) })}
        >
          <option value="">All kinds</option>
          {Object.entries(KINDS).map(([id, { label }]) => kindFrom(id) && <option value={id}>{label}</option>)}
        </select>
      </div>
      {findings && isUnknown && <Unknown findings={findings} />}
      <Status outcome={outcome} waiting={text.trim() !== ''} />
      <ol
        aria-label="Search results"
        aria-busy={text.trim() !== '' && outcome?.request !== request}
        onClick={keepAddress}
      >
        {findings?.hits.map((hit) => (
          <Result key={hit.path + hit.title} hit={hit} isRelated={isUnknown} />
        ))}
      </ol>
      {request && !text && (
        <div class="search-suggestions">
          <p class="muted">Ask as you would at the table, or give a rule’s number. For example:</p>
          {SUGGESTIONS.filter(([about]) => about === (game ?? favoured ?? about)).map(([about, question]) => (
            <button
              type="button"
              class="quiet"
              data-game={about}
              onClick={() => {
                change({ text: question });
                field.current?.focus();
              }}
            >
              {question}
            </button>
          ))}
        </div>
      )}
    </div>
  );
}
