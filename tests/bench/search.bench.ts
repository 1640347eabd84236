import type { Page } from '@playwright/test';
import { median, type Bench } from './harness.ts';

const RUNS = 5;
/** Time on the page before searching, in which Starlight loads its search interface. */
const READING_MS = 1500;
// Starlight needs every word to match, so this is a question that it can answer too. Its rule is on another page.
const QUERY = 'dust field';
const ANSWER = 'cannot attack at all';

/** Runs in the page: the time of day at which an element with these words has been painted in view. */
async function paintedAt({ selector, words }: { selector: string; words: string }) {
  const isReadable = (element: Element) => {
    const { top, bottom } = element.getBoundingClientRect();
    return element.textContent.includes(words) && top >= 0 && bottom <= innerHeight;
  };
  do await new Promise(requestAnimationFrame);
  while (![...document.querySelectorAll(selector)].some(isReadable));
  await new Promise((painted) => setTimeout(painted));
  return Date.now();
}

interface Site {
  url: string;
  field: string;
  /** Milliseconds from `start` until the answer can be read. */
  read(page: Page, start: number): Promise<number>;
}

const ours = (url: string): Site => ({
  url,
  field: '.search input',
  read: async (page, start) => (await page.evaluate(paintedAt, { selector: '.search-answer', words: ANSWER })) - start,
});

// Its excerpts are scraps, so its reader opens the result. The time that it takes to choose and tap is not counted.
const starlight = (url: string): Site => ({
  url,
  field: '.pagefind-ui__search-input',
  async read(page, start) {
    const result = { selector: '.pagefind-ui__result-link', words: 'Dust fields' };
    const listed = await page.evaluate(paintedAt, result);
    const link = page.locator(result.selector, { hasText: result.words });
    const tapped = await link.evaluate((element: HTMLElement) => (element.click(), Date.now()));
    await page.waitForURL(/exogorth/, { waitUntil: 'commit' });
    return listed - start + (await page.evaluate(paintedAt, { selector: 'main p', words: ANSWER })) - tapped;
  },
});

/** The clock starts at the key that opens search. The question arrives whole, as soon as the field takes it. */
async function firstSearch(bench: Bench, { url, field, read }: Site) {
  const { page } = await bench.newPage({ slowNetwork: true });
  await page.goto(`${url}exoship/`);
  await page.waitForTimeout(READING_MS);
  const start = Date.now();
  await page.keyboard.press('Control+k');
  await page.waitForFunction((field) => document.activeElement?.matches(field), field);
  await page.keyboard.insertText(QUERY);
  const time = await read(page, start);
  await page.context().close();
  return time;
}

export default async function (bench: Bench) {
  const sites = [ours(bench.url), starlight(await bench.starlightUrl()), ours((await bench.tenfoldSite()).url)];
  const times = sites.map((): number[] => []);
  for (let run = 0; run < bench.repeats(RUNS); run++) {
    for (const [index, site] of sites.entries()) times[index].push(await firstSearch(bench, site));
  }
  const [own, theirs, tenfold] = times.map(median);
  bench.compare('First search, until the answer can be read', own, theirs, 'ms', { beside: 'Starlight', atMost: 0.5 });
  bench.compare('The same with ten times the records', tenfold, own, 'ms', { beside: 'our own', atMost: 2 });
}
