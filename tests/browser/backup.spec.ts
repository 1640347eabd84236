import { readFileSync } from 'node:fs';
import { expectAccessible, expectNotice } from './helpers.ts';
import { expect, test } from './test.ts';

const SAMPLE = 'tests/formats/backup-1.json';
const entriesIn = (file: string) => JSON.parse(readFileSync(file, 'utf8')).entries;

test('a backup is restored, opens and is saved again, and the page says whether storage is safe', async ({ page }) => {
  await page.addInitScript(() => (navigator.storage.persist = async () => true));
  await page.goto('/');
  await page.getByRole('contentinfo').getByRole('link', { name: 'Back up' }).click();
  await expect(page.getByText('Nothing is saved here yet')).toBeVisible();
  await expect(page.getByText('has not promised')).toBeVisible();

  const chooser = page.getByLabel('Restore from a backup');
  await chooser.setInputFiles('tests/formats/scene-v1.json');
  await expectNotice(page, 'scene-v1.json was not restored: it is not a backup');
  await chooser.setInputFiles(SAMPLE);
  await expectNotice(page, 'Restored 1 deck');
  await expect(page.getByText('has agreed')).toBeVisible();
  await chooser.setInputFiles(SAMPLE);
  await expectNotice(page, 'Already here');
  await expectAccessible(page);

  await page.getByRole('link', { name: '1 deck' }).click();
  await page.getByRole('link', { name: 'Back up everything' }).click();
  const downloading = page.waitForEvent('download');
  await page.getByRole('button', { name: 'Back up everything' }).click();
  expect(entriesIn(await (await downloading).path())).toEqual(entriesIn(SAMPLE));
});
