import type { Page } from '@playwright/test';
import { median, percentile, type Bench } from './harness.ts';

const RUNS = 5;
/** Time on the page before searching, in which Starlight loads its search interface. */
const READING_MS = 3000;
// Starlight needs every word to match, so these are queries that it can answer too.
const FIRST_QUERY = 'change course';
const TYPED_QUERIES = ['captain is rift', 'line of sight', 'blue dice damage', 'founder discard'];

interface Site {
  page: string;
  field: string;
  /** Matches while the results on show are not those of the field's text. */
  pending: string;
  result: string;
  /** An element that repeats the query once it has been searched. */
  echo?: string;
}

const ours = (url: string): Site => ({
  page: `${url}exoship/`,
  field: '.search input',
  pending: '.search [aria-busy=true]',
  result: '.search-title',
});

const starlight = (url: string): Site => ({
  page: `${url}exoship/`,
  field: '.pagefind-ui__search-input',
  pending: '.pagefind-ui__loading',
  result: '.pagefind-ui__result-link',
  echo: '.pagefind-ui__message',
});

/** Milliseconds from the first key that `act` presses until the results for `text` have been painted. */
async function timeToResults(page: Page, site: Site, text: string, act: () => Promise<unknown>) {
  const timing = await page.evaluateHandle(
    ({ site, text }) => {
      const isDone = () => {
        const echo = site.echo && (document.querySelector(site.echo)?.textContent ?? '').trim();
        if (echo !== undefined && !(/results? for/.test(echo) && echo.endsWith(text.trim()))) return false;
        const field = document.querySelector<HTMLInputElement>(site.field);
        return field?.value === text && !document.querySelector(site.pending);
      };
      async function measure() {
        const key = await new Promise<Event>((pressed) => addEventListener('keydown', pressed, { once: true }));
        do await new Promise(requestAnimationFrame);
        while (!isDone());
        await new Promise((painted) => setTimeout(painted));
        return performance.now() - key.timeStamp;
      }
      return { milliseconds: measure() };
    },
    { site, text },
  );
  await act();
  return timing.evaluate(({ milliseconds }) => milliseconds);
}

async function searchOnce(page: Page, site: Site) {
  await page.goto(site.page);
  await page.waitForTimeout(READING_MS);
  const time = await timeToResults(page, site, FIRST_QUERY, async () => {
    await page.keyboard.press('Control+k');
    await page.waitForFunction((field) => document.activeElement?.matches(field), site.field);
    await page.keyboard.insertText(FIRST_QUERY);
  });
  if ((await page.locator(site.result).count()) === 0) throw new Error(`${site.page} found nothing`);
  return time;
}

async function firstSearch(bench: Bench, site: Site) {
  const { page } = await bench.newPage({ slowNetwork: true });
  const time = await searchOnce(page, site);
  await page.context().close();
  return time;
}

async function keystrokes(bench: Bench, site: Site) {
  const { page } = await bench.newPage();
  await searchOnce(page, site);
  const times: number[] = [];
  for (const query of TYPED_QUERIES) {
    await page.fill(site.field, '');
    for (const [index, key] of [...query].entries()) {
      const time = await timeToResults(page, site, query.slice(0, index + 1), () => page.keyboard.press(key));
      if (key !== ' ') times.push(time);
    }
  }
  await page.context().close();
  return times;
}

export default async function (bench: Bench) {
  const sites = {
    'Exo Rules': ours(bench.url),
    Starlight: starlight(await bench.starlightUrl()),
    'ten times the records': ours((await bench.tenfoldSite()).url),
  };
  const figures = [];
  for (const [name, site] of Object.entries(sites)) {
    const firsts = [];
    for (let run = 0; run < RUNS; run++) firsts.push(await firstSearch(bench, site));
    const keys = await keystrokes(bench, site);
    bench.report(`${name}: first search, slow connection`, median(firsts), 'ms');
    bench.report(`${name}: keystroke to results, median`, median(keys), 'ms');
    bench.report(`${name}: keystroke to results, 90th percentile`, percentile(keys, 90), 'ms');
    figures.push({ first: median(firsts), key: median(keys) });
  }
  const [own, theirs, tenfold] = figures;
  bench.report('first search, against Starlight', own.first / theirs.first, '×', { atMost: 1 });
  bench.report('keystroke, against Starlight', own.key / theirs.key, '×', { atMost: 0.5 });
  bench.report('first search with ten times the records, against our own', tenfold.first / own.first, '×', {
    atMost: 2,
  });
  bench.report('keystroke with ten times the records, against our own', tenfold.key / own.key, '×', { atMost: 2 });
}
