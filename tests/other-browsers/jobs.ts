import assert from 'node:assert/strict';
import { resolve } from 'node:path';
import { until as comes } from 'selenium-webdriver';
import { setupFrom } from '../../src/engine/exoship/examples/notation.ts';
import { TEACHING_DECK } from '../../src/engine/exoship/examples/teaching-deck.ts';
import { packLink } from '../../src/islands/common/link.ts';
import { grid } from '../unit/exoship/table.ts';
import type { Reader } from './reader.ts';

const OUTSIDE_ANY_DIALOG = { x: 2, y: 2 };

/** Runs in the page. Where a point of the table, in millimetres, is on the screen. */
function onScreen(drawing: SVGSVGElement, ...point: number[]) {
  const { x, y } = new DOMPoint(...point).matrixTransform(drawing.getScreenCTM()!);
  return { x, y };
}

/** What people come to do. Each is run in every browser. */
export const JOBS: Record<string, (reader: Reader) => Promise<void>> = {
  async read({ driver, open, press, find, gone }) {
    await open('exogorth/line-of-sight/');
    const paper = await driver.executeScript('return getComputedStyle(document.body).backgroundColor');
    assert.match(paper, /^rgb\(/, 'The theme has its colours');
    await press('button', /^Contents$/);
    await press('link', /Accuracies and defense tokens/);
    await find('heading', /^Accuracies and defense tokens/);
    await press('link', /^(Rule )?\d+\.\d+ \w/, await find('main'));
    await press('button', /^Close$/, await find('dialog'));
    await gone('dialog');
  },

  async step({ open, press, find }) {
    await open('exoship/actions/');
    await press('button', /^Next$/);
    await find('button', /^2 of \d/);
  },

  async search({ driver, open, press, find, sees, until }) {
    await open('exogorth/');
    await press('link', /^Search/);
    await (await find('searchbox')).sendKeys('does debris obstruct the attack');
    const results = await find('list', /^Search results$/);
    await sees(/obstruct/i, results);
    await press('link', /./, results);
    await until(async () => /\/exogorth\/.+#/.test(await driver.getCurrentUrl()), 'No result was opened');
  },

  async play({ open, press, find, sees, drag, gone }) {
    const position = { ...grid('Ada* Ben | Cleo Dev | Eli Fay'), round: 1, step: 'actions' };
    const game = { version: 1, deck: TEACHING_DECK, start: setupFrom(TEACHING_DECK, position), moves: [] };
    await open(`exoship/play/#game=${await packLink(game)}`);
    for (const name of [/^Ada, /, /^Cleo, /, /^Menu$/]) await press('button', name);
    await find('dialog');
    await drag(OUTSIDE_ANY_DIALOG);
    await gone('dialog');
    for (const name of [/^Menu$/, /^Share a replay/]) await press('button', name);
    await open(await (await find('textbox', /^Link$/)).getProperty('value'));
    await press('button', /^Next$/);
    await sees(/Ada sways Cleo/);
  },

  async drag({ driver, open, find, sees, drag, reveal }) {
    await open('exogorth/calculator/');
    const [table, verdict] = [await find('application', /^Table$/), await find('status', /^Verdict$/)];
    await reveal(table);
    await sees(/3 dice/, verdict);
    await driver.wait(comes.elementLocated({ css: '.gt-selection' }), 10_000, 'The table does not start');
    const drawing = await find('img', undefined, table);
    const at = (x: number, y: number) => driver.executeScript(onScreen, drawing, x, y);
    // Luke Skywalker goes from the open to behind the debris.
    await drag(await at(505, 378), await at(510, 450), await at(515, 528));
    await sees(/2 dice/, verdict);

    const before = await at(0, 0);
    await drag(await at(380, 370), await at(440, 440), await at(500, 540));
    await driver.wait(async () => (await at(0, 0)).x !== before.x, 5000, 'The table does not pan');
    assert.equal(await driver.executeScript('return String(getSelection())'), '', 'Panning selects no text');
  },

  async deck({ driver, open, press, find, sees }) {
    await open('exoship/cards/#view=decks');
    for (const name of [/^Start with blank cards/, /^Founder 1 /]) await press('button', name);
    await press('textbox', /^Name$/);
    await driver.actions().sendKeys('Zed').perform();
    await sees(/Zed/, await find('region', /^Preview$/));
    await press('button', /^Done$/);
    await driver.navigate().refresh();
    await press('button', /^Play with this deck$/);
    await find('button', /^Zed, /);
  },

  async restore({ driver, open, sees }) {
    await open('backup/');
    await driver.findElement({ css: '[type=file]' }).sendKeys(resolve('tests/formats/backup-1.json'));
    await sees(/Restored 1 deck/);
  },
};
