import { expect, test, type Page } from './test.ts';
import { readFileSync } from 'node:fs';
import {
  button,
  calculatorReady,
  importScene,
  openCalculator,
  piece,
  press,
  table,
  verdict,
} from './calculator-page.ts';
import { expectAccessible, expectNoSidewaysScroll, expectNotice } from './helpers.ts';
import { fillStorage } from './mishaps.ts';

const sample = JSON.parse(readFileSync('tests/formats/scene-v1.json', 'utf8'));
const sampleLink = readFileSync('tests/formats/scene-link-v1.txt', 'utf8').trim();
const stored = (page: Page) =>
  page.evaluate(() =>
    Object.keys(localStorage)
      .filter((key) => key.includes('scene:'))
      .map((key) => localStorage[key]),
  );

async function removeSelected(page: Page, ...keys: string[]) {
  for (const key of [...keys, 'Delete']) await table(page).press(key);
}

async function downloaded(page: Page, name: string) {
  const [download] = await Promise.all([page.waitForEvent('download'), button(page, name).click()]);
  return readFileSync(await download.path());
}

test('a shared link reopens the scene in another browser', async ({ page, browser, context }) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  await openCalculator(page);
  for (let step = 0; step < 15; step++) await table(page).press('Shift+ArrowDown');
  await button(page, 'Share').click();
  await button(page, 'Copy link').click();
  const link = await page.getByRole('textbox', { name: 'Link' }).inputValue();
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(link);
  const other = await browser.newPage();
  await other.goto(link);
  await expect(verdict(other)).toContainText(/Luke Skywalker.*2 dice/);
  await expect(table(other)).toBeInViewport();
  await other.close();
});

test('a scene survives a reload and an opened link, until it is deleted', async ({ page }) => {
  await openCalculator(page);
  await removeSelected(page);
  await expect.poll(() => stored(page)).toHaveLength(1);
  await page.reload();
  await expect(verdict(page)).toContainText('TIE Fighter');
  await openCalculator(page, '#ready=dust-in-the-line');
  await removeSelected(page);
  await expect.poll(() => stored(page)).toHaveLength(2);
  await page.reload();
  await expect(verdict(page)).toContainText('Add a squadron');
  await button(page, 'Scenes').click();
  await expectAccessible(page);
  await expectNoSidewaysScroll(page);
  await button(page, /^One exogorth, three squadrons .*\d/).click();
  await expect(verdict(page)).toContainText('TIE Fighter');

  await press(page, 'Scenes', 'Empty table');
  await expect(page).toHaveURL(/#ready=empty$/);
  await page.reload();
  await expect(verdict(page)).toContainText('Tap a piece in the tray');
  await press(page, 'Scenes');
  await button(page, 'Delete').first().click();
  await press(page, 'Delete for good?');
  await expect(page.getByText('Saved in this browser (1)')).toBeVisible();
  await expect(button(page, 'Close')).toBeFocused();
  expect(await stored(page)).toHaveLength(1);
});

test('two tabs keep each other’s changes', async ({ page, context }) => {
  await openCalculator(page);
  await removeSelected(page);
  await expect.poll(() => stored(page)).toHaveLength(1);
  const other = await context.newPage();
  await other.goto(page.url());
  await expect(verdict(other)).toContainText('TIE Fighter');
  await removeSelected(other);
  await expect.poll(async () => (await stored(page)).join()).not.toContain('tie-fighter');
  await removeSelected(page, 'n');
  await expectNotice(page, 'saved as a copy');
  await expect.poll(() => stored(page)).toHaveLength(2);
  await Promise.all([page.reload(), other.reload()]);
  await expect(piece(page, 'howlrunner')).toHaveCount(0);
  await expect(piece(page, 'tie-fighter')).toHaveCount(1);
  await expect(verdict(other)).toContainText('Howlrunner');
});

test('a file is imported and exported unchanged, and the diagram saves as an image', async ({ page }) => {
  await openCalculator(page);
  await press(page, 'Scenes');
  await importScene(page, `\ufeff${JSON.stringify({ ...sample, name: '<img src=x>' })}\r\n`);
  await button(page, 'Share').click();
  await expect(page.getByLabel('Name of the scene')).toHaveValue('<img src=x>');
  expect(JSON.parse(String(await downloaded(page, 'Export file')))).toMatchObject({ ...sample, name: '<img src=x>' });
  const png = await downloaded(page, 'Save image');
  const slugPixels = await page.evaluate(async (bytes) => {
    const image = await createImageBitmap(new Blob([Uint8Array.from(atob(bytes), (char) => char.charCodeAt(0))]));
    const pen = new OffscreenCanvas(image.width, image.height).getContext('2d')!;
    pen.drawImage(image, 0, 0);
    return new Uint32Array(pen.getImageData(0, 0, image.width, image.height).data.buffer).filter(
      (pixel) => pixel === 0xff61a0f0,
    ).length;
  }, png.toString('base64'));
  expect(slugPixels).toBeGreaterThan(5000);
});

test('a bad link or file names its fault and changes nothing', async ({ page }) => {
  await openCalculator(page, sampleLink);
  await removeSelected(page);
  await expect.poll(() => stored(page)).toHaveLength(1);
  const before = await stored(page);
  await page.goto(`exogorth/calculator/${sampleLink.slice(0, -30)}`);
  await expectNotice(page, 'cut short');
  await page.goto('about:blank');
  await page.goBack();
  await expectNotice(page, 'cut short');
  await page.goto('exogorth/calculator/#example=nonesuch&step=1');
  await expectNotice(page, 'no example called "nonesuch"');
  await press(page, 'Scenes');
  for (const [content, fault, name] of [
    ['{"version":', 'not valid JSON'],
    [' '.repeat(1_100_000), 'limit of 1 MB'],
    ['Faction: Rebel\nSquadrons:\n• Luke Skywalker (20)', /fleet.txt.*not a scene file/, 'fleet.txt'],
    ['id,x,y\nslug,1,2', /table.csv.*not a scene file/, 'table.csv'],
    ['PK\x03\x04\x14\0', /scene.zip.*not a scene file/, 'scene.zip'],
    [{ name: 'My fleet', ships: [], squadrons: [{ name: 'X-wing' }] }, /fleet.json.*not a scene/, 'fleet.json'],
  ] as const) {
    await importScene(page, content, name);
    await expectNotice(page, fault);
  }
  await press(page, 'Close');
  await expect(verdict(page)).toContainText('TIE Fighter');
  expect(await stored(page)).toEqual(before);
});

test('a damaged save is reported and kept', async ({ page }) => {
  await openCalculator(page);
  await page.evaluate(() => localStorage.setItem('exo-rules:scene:old', '{"version":1,"pie'));
  await page.reload();
  await calculatorReady(page);
  await expectNotice(page, 'Your saved scene could not be opened');
  await removeSelected(page);
  await expect
    .poll(() => stored(page))
    .toEqual(expect.arrayContaining(['{"version":1,"pie', expect.stringContaining('howlrunner')]));
});

test('with storage full it still works, says so, and asks before a reload', async ({ page }) => {
  await page.addInitScript(fillStorage);
  await openCalculator(page);
  await removeSelected(page);
  await expectNotice(page, 'This scene is not saved');
  const asked = page.waitForEvent('dialog');
  await page.evaluate(() => void setTimeout(() => location.reload()));
  await (await asked).dismiss();
  await expect(verdict(page)).toContainText('TIE Fighter');
});

test('the schema is published', async ({ request }) => {
  const schema = await (await request.get('schemas/scene.json')).json();
  expect(Object.keys(schema.properties)).toEqual(expect.arrayContaining(Object.keys(sample)));
  expect(schema.properties.pieces.items.properties.token.enum).toContain('exogorth-1');
});
