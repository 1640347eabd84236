import { expect, type Page } from './test.ts';
import { sampleText } from '../unit/editor/decks.ts';
import { button } from './exoship-table.ts';

export const DECKS = 'exoship/cards/#view=decks';
export const row = (page: Page, name: string) => button(page, new RegExp(`^${name} `));
export const field = (page: Page, name: string) => page.getByRole('textbox', { name, exact: true });
export const storedDecks = (page: Page) =>
  page.evaluate(() =>
    Object.fromEntries(Object.entries(localStorage).filter(([key]) => key.includes('exoship-deck:'))),
  );

export async function importText(page: Page, text: string) {
  await page
    .getByLabel('Import a deck')
    .setInputFiles({ name: 'mine.json', mimeType: 'application/json', buffer: Buffer.from(text) });
}

export async function openSample(page: Page) {
  await page.goto(DECKS);
  await importText(page, sampleText('deck'));
  await expect(page.getByText('Ready to play, with 8 cards')).toBeVisible();
}
