import { expect, type Page } from '@playwright/test';

export const verdict = (page: Page) => page.getByRole('status', { name: 'Verdict' });
export const table = (page: Page) => page.getByRole('application', { name: 'Table' });
export const piece = (page: Page, id: string) => table(page).locator(`[data-id="${id}"]`);
export const button = (page: Page, name: string | RegExp) =>
  page.locator('.calc').getByRole('button', { name, exact: true });

export async function calculatorReady(page: Page) {
  await expect(page.locator('.gt-surface .gt-selection')).toBeAttached();
  await page.locator('.calc').evaluate((element) => element.scrollIntoView());
}

export async function openCalculator(page: Page, fragment = '', address = 'exogorth/calculator/') {
  await page.goto(address + fragment);
  await calculatorReady(page);
  if (fragment) await expect(button(page, 'Undo')).toBeEnabled();
}

export async function press(page: Page, ...names: (string | RegExp)[]) {
  for (const name of names) await button(page, name).click();
}

export async function importScene(page: Page, content: unknown, name = 'scene.json') {
  const buffer = Buffer.from(typeof content === 'string' ? content : JSON.stringify(content));
  await page.getByLabel('Import a scene file').setInputFiles({ name, mimeType: 'application/json', buffer });
}

/** Where a point of the table, in millimetres, is on the screen. */
export function onScreen(page: Page, x: number, y: number) {
  return table(page)
    .getByRole('img')
    .evaluate(
      (svg: SVGSVGElement, point) => {
        const { x, y } = new DOMPoint(...point).matrixTransform(svg.getScreenCTM()!);
        return { x, y };
      },
      [x, y],
    );
}

export async function dragByMouse(page: Page, from: [number, number], to: [number, number]) {
  const [start, end] = [await onScreen(page, ...from), await onScreen(page, ...to)];
  await page.mouse.move(start.x, start.y);
  await page.mouse.down();
  await page.mouse.move(end.x, end.y, { steps: 3 });
  await page.mouse.up();
}
