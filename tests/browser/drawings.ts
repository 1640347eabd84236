// For each game, `read` runs in the page and says what a board shows, from where things are laid out on the screen.
// `expected` says the same of the engine's picture.
import { expect } from '@playwright/test';
import type { Picture as Table } from '../../src/engine/exogorth/examples/picture.ts';
import { partsFor } from '../../src/engine/exoship/examples/parts.ts';
import type { Part, Picture as Voyage } from '../../src/engine/exoship/examples/picture.ts';
import { TEACHING_DECK } from '../../src/engine/exoship/examples/teaching-deck.ts';

const exoship = {
  read: (board: Element) => {
    const box = (element: Element) => element.getBoundingClientRect();
    const all = (selector: string) => [...board.querySelectorAll(selector)];
    const isUnder = (heading: Element) => (thing: Element) => {
      const middle = box(thing).left + box(thing).width / 2;
      return box(heading).left < middle && middle < box(heading).right;
    };
    const name = (card: Element) =>
      `${card.querySelector('.xs-name')!.textContent} ${card.querySelector('.xs-face')!.matches('.xs-rift') ? 'Rift' : 'Directorate'}`;
    const cards = all('.xs-grid').sort((one, other) => box(one).top - box(other).top);
    return {
      columns: all('.xs-heads > div').map((heading) => cards.filter(isUnder(heading)).map(name)),
      marks: Object.fromEntries(
        all('.xs-card[data-mark]').map((card) => [name(card).split(' ')[0], card.getAttribute('data-mark')]),
      ),
      dead: all('.xs-dead')
        .map((card) => `${card.textContent} ${card.matches('.xs-rift') ? 'Rift' : 'Directorate'}`)
        .sort(),
      stack: /^\w+ Stack of \d+/.exec(all('.xs-stack')[0]?.textContent ?? '')?.slice(0) ?? [],
      ship: all('.xs-stop').findIndex((stop) => isUnder(stop)(all('.xs-ship')[0])),
      counters: ['round', 'points'].map((part) => all(`[data-counter=${part}] b`)[0]?.textContent.split(' ')[0]),
    };
  },
  expected({ grid, marks = {}, dead = [], stackTop, stackSize, ship, round, points }: Voyage, frames) {
    const shows = (part: Part) => partsFor(frames).includes(part);
    const name = (founder: number) => TEACHING_DECK.founders[founder].name;
    const face = ({ founder, rift }) => `${name(founder)} ${rift ? 'Rift' : 'Directorate'}`;
    const marked = grid.flat().filter(({ founder }) => marks[founder]);
    return {
      columns: grid.map((cards) => cards.map(face)),
      marks: Object.fromEntries(marked.map(({ founder }) => [name(founder), marks[founder]])),
      dead: dead.map(face).sort(),
      stack: stackTop === null || !shows('stack') ? [] : [`${name(stackTop)} Stack of ${stackSize}`],
      ship: shows('timeline') ? ship : -1,
      counters: [shows('round') ? `${round}` : undefined, shows('points') ? `${points}` : undefined],
    };
  },
};

const exogorth = {
  read: (board: Element) => {
    const toTable = board.querySelector<SVGSVGElement>('svg[role=img]')!.getScreenCTM()!.inverse();
    const things = [...board.querySelectorAll<SVGGElement>('[data-id]')].map((thing) => {
      const { a, b, e: x, f: y } = toTable.multiply(thing.getScreenCTM()!);
      const hull = thing.querySelector('text')?.textContent.split('/')[0];
      const activated = thing.querySelector('[data-activated]') !== null;
      return [thing.dataset.id, { x, y, facing: [a, b], mark: thing.dataset.mark, hull, activated }];
    });
    const lines = [...board.querySelectorAll('.gt-line > path:first-child')].flatMap((path) =>
      path.getAttribute('d')!.split('M').slice(1),
    );
    return {
      things: Object.fromEntries(things),
      lineCount: lines.length,
      lines: lines.map((line) => line.split(' ').map(Number)),
      dice: [...board.querySelectorAll('.go-die + b')].map(({ textContent }) => textContent),
    };
  },
  expected({ pieces, squadrons, marks, lines = [], attack }: Table) {
    const near = (value: number) => expect.closeTo(value, 1);
    const things = [...pieces, ...squadrons].map(({ id, x, y, angle = 0, hull, activated = false }) => {
      const facing = [Math.cos, Math.sin].map((part) => expect.closeTo(part((angle * Math.PI) / 180), 2));
      return [id, { x: near(x), y: near(y), facing, mark: marks?.[id], hull: hull?.toString(), activated }];
    });
    const traced = lines.map(({ from, to }) => [from.x, from.y, to.x, to.y].map(near));
    const isRolling = (die: number) => attack!.step === 'reroll' && die === attack!.rerolled;
    return {
      things: Object.fromEntries(things),
      lineCount: lines.length,
      lines: expect.arrayContaining(traced),
      dice: Array.from({ length: attack?.pool ?? 0 }, (_, die) => (!isRolling(die) && attack!.dice[die]) || 'to roll'),
    };
  },
};

export const DRAWINGS = { exoship, exogorth };
