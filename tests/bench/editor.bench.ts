import type { Page } from '@playwright/test';
import { MAX_CARDS } from '../../src/engine/exoship/formats/deck-schema.ts';
import { deckOf } from '../unit/editor/decks.ts';
import type { Bench } from './harness.ts';
import { reportTaps } from './taps.ts';

async function openWithDeck(page: Page, cards: number, url: string) {
  const entry = JSON.stringify({ version: 1, deck: deckOf(cards), deleted: false });
  await page.addInitScript((text) => localStorage.setItem('exo-rules:exoship-deck:bench', text), entry);
  await page.goto(url, { waitUntil: 'networkidle' });
  return (name: string | RegExp) => page.getByRole('button', { name, exact: true }).first();
}

export default async function (bench: Bench) {
  for (const cards of [18, MAX_CARDS]) {
    await reportTaps(bench, `Deck editor, ${cards} cards`, async (page, tap) => {
      const button = await openWithDeck(page, cards, `${bench.url}exoship/cards/`);
      for (const name of ['Deck editor', /event cards$/, 'Top row: one more']) await tap(button(name));
      await tap(page.locator('.xe-row').first());
      await tap(page.getByLabel('Name', { exact: true }), 'a');
      await tap(page.getByRole('radio', { checked: false }).first());
      for (const name of ['Add an effect', 'Undo', 'Next card', 'Done', '‹ Your decks', 'Stand-in deck'])
        await tap(button(name));
    });
    await reportTaps(bench, `Position, ${cards} cards`, async (page, tap) => {
      const button = await openWithDeck(page, cards, `${bench.url}exoship/position/#deck=exoship-deck:bench`);
      await tap(page.locator('[data-seat]').first());
      for (const name of [/^Flip to/, /change this card$/]) await tap(button(name));
      await tap(page.locator('dialog .xp-chips button').nth(3));
      for (const name of ['Round: one more', 'What happens?', 'Next', 'Ask the solver', 'Set up'])
        await tap(button(name));
    });
  }
}
