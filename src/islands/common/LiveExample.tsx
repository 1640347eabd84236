import type { ComponentChildren, ComponentType, JSX } from 'preact';
import { useEffect, useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import { fetchExample, type ExampleFile } from './example-file.ts';
import { Notice } from './Notice.tsx';
import { StepperView } from './StepperView.tsx';
import { useStep } from './use-step.ts';
import { useTrial } from './use-trial.ts';

/** What a page carries of an example, beside its words. */
export interface Opening<Picture> {
  id: string;
  count: number;
  /** All of them, or only the first, and the rest are then fetched from the example's own file. */
  pictures: [Picture, ...Picture[]];
}

/** What a game's Try it is given. */
export interface TryProps<Picture> extends ExampleFile<Picture> {
  /** The step to begin at, from 0. */
  index: number;
  /** The button that returns to the script. */
  leave: JSX.Element;
}

/** What a page gives a game's example. */
export interface ExampleProps {
  /** An `Opening` as JSON, which is shorter than Astro's own way of writing props. */
  opening: string;
  /** The words of the first step. */
  children?: ComponentChildren;
}

interface Props<Picture> extends ExampleProps {
  game: string;
  board: (picture: Picture) => ComponentChildren;
  /** A link that takes this step, counted from 1, to one of the game's tools. */
  link: (id: string, step: number) => JSX.Element;
  loadTry: () => Promise<{ Try: ComponentType<TryProps<Picture>> }>;
}

const copyOf = (part?: Element): JSX.Element => <div dangerouslySetInnerHTML={{ __html: part?.innerHTML ?? '' }} />;

/** An example in a page: its script, and in the same place the engine to try something else with. */
export function LiveExample<Picture>(props: Props<Picture>): JSX.Element {
  const { game, opening, children, board, link, loadTry } = props;
  const { id, count, pictures: carried } = useMemo(() => JSON.parse(opening) as Opening<Picture>, [opening]);
  const stepping = useStep(count, `example-${id}`);
  const { index, anchors } = stepping;
  const anchor = anchors[index] ?? '';
  const [file, setFile] = useState<ExampleFile<Picture> | 'failed'>();
  const pictures = typeof file === 'object' ? file.pictures : carried;

  async function loadFile(): Promise<ExampleFile<Picture> | undefined> {
    if (typeof file === 'object') return file;
    const fetched = await fetchExample<Picture>(game, id).catch(() => undefined);
    setFile((known) => fetched ?? known ?? 'failed');
    return fetched;
  }
  useEffect(() => void (pictures.length < count && loadFile()), [index]);

  const trial = useTrial(async () => {
    const [{ Try }, fetched] = await Promise.all([loadTry(), loadFile()]);
    if (!fetched) throw new Error(`${id} could not be fetched`);
    return { Try, fetched };
  }, anchors);
  const code = trial.at === anchor ? trial.code : undefined;
  useLayoutEffect(() => void (trial.at && !code && trial.close()), [anchor, trial.at]);

  // The button that was pressed has gone, so the focus goes to what took its place.
  const root = useRef<HTMLDivElement>(null);
  const tried = useRef(false);
  useLayoutEffect(() => {
    tried.current ||= Boolean(code);
    const heir = root.current?.querySelector<HTMLElement>(code ? '[tabindex]' : '.stepper-try');
    if (!tried.current) return;
    heir?.focus({ preventScroll: true });
    root.current?.querySelector('.stepper-try')?.scrollIntoView({ block: 'nearest' });
  }, [code]);

  // The page has every step's words already, for print and for readers without scripts.
  const told = (): Element[] => [...document.querySelectorAll(`#example-${id} .example-told > li`)];
  const stale = !pictures[index];
  const problem =
    trial.status === 'failed'
      ? 'Try it could not be loaded. Check your connection, then tap it again.'
      : stale &&
        file === 'failed' &&
        'This step’s picture could not be loaded. Check your connection, then step again.';
  const tryButton = (
    <button type="button" class="stepper-try" aria-busy={trial.status === 'loading'} onClick={() => trial.open(anchor)}>
      Try it
    </button>
  );
  const leave = (
    <button type="button" class="stepper-try" onClick={trial.close}>
      Back to the example
    </button>
  );
  return (
    <div class="example-body" ref={root} data-step={anchor}>
      {code ? (
        <code.Try {...code.fetched} index={index} leave={leave} />
      ) : (
        <StepperView
          stepping={stepping}
          board={board(pictures[index] ?? carried[0])}
          words={index > 0 ? copyOf(told()[index]) : children}
          titles={() => told().map((step) => step.firstElementChild?.textContent)}
          stale={stale}
          tool={tryButton}
          notice={<Notice message={problem} />}
          actions={link(id, index + 1)}
        />
      )}
      {anchors.map((each) => (
        <i key={each} id={each} class="stepper-anchor" />
      ))}
    </div>
  );
}
