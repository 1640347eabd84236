import type { Page } from '@playwright/test';
import { MAX_CARDS } from '../../src/engine/exoship/deck-schema.ts';
import { deckOf } from '../unit/editor/decks.ts';
import { median, tapToPaint, timeToPaint, type Bench } from './harness.ts';

const ROUNDS = 3;

type Taps = Record<string, () => Promise<number>>;

const tapper = (page: Page) => (name: string | RegExp) => () =>
  tapToPaint(page.getByRole('button', { name, exact: true }).first());

function editorTaps(page: Page): Taps {
  const tap = tapper(page);
  return {
    'show the editor': tap('Deck editor'),
    'open a deck': tap(/event cards$/),
    'change the points': tap('Top row: one more'),
    'open a founder': () => tapToPaint(page.locator('.xe-row').first()),
    'type a letter': () => timeToPaint(page, () => page.getByLabel('Name', { exact: true }).press('a')),
    'turn an arrow': () => tapToPaint(page.getByRole('radio', { checked: false }).first()),
    'add an effect': tap('Add an effect'),
    undo: tap('Undo'),
    'next card': tap('Next card'),
    'back to the deck': tap('Done'),
    'back to the list': tap('‹ Your decks'),
    'show the stand-ins': tap('Stand-in deck'),
  };
}

function positionTaps(page: Page): Taps {
  const tap = tapper(page);
  return {
    'tap a founder': () => tapToPaint(page.locator('[data-seat]').first()),
    flip: tap(/^Flip to/),
    'tap an event': tap(/change this card$/),
    'pick an event': () => tapToPaint(page.locator('dialog .xp-chips button').nth(3)),
    'change the round': tap('Round: one more'),
    'step through': tap('What happens?'),
    'next step': tap('Next'),
    'open the solver': tap('Ask the solver'),
    'back to the table': tap('Set up'),
  };
}

export default async function (bench: Bench) {
  for (const cards of [18, MAX_CARDS]) {
    const { page } = await bench.newPage();
    const entry = JSON.stringify({ version: 1, deck: deckOf(cards), deleted: false });
    await page.addInitScript((text) => localStorage.setItem('exo-rules:exoship-deck:bench', text), entry);
    for (const [title, path, taps] of [
      ['Deck editor', 'exoship/cards/', editorTaps(page)],
      ['Position', 'exoship/position/#deck=exoship-deck:bench', positionTaps(page)],
    ] as const) {
      await page.goto(bench.url + path, { waitUntil: 'networkidle' });
      const times = new Map(Object.keys(taps).map((name) => [name, [] as number[]]));
      for (let round = 0; round < ROUNDS; round++)
        for (const [name, act] of Object.entries(taps)) times.get(name)!.push(await act());
      for (const [name, each] of times)
        bench.report(
          `${title}, ${cards} cards: ${name} (worst of ${ROUNDS}; median ${median(each)})`,
          Math.max(...each),
          'ms',
          { atMost: 100 },
        );
    }
    await page.context().close();
  }
}
