import { expect, test } from 'vitest';
import { ABILITIES } from '../../src/engine/exogorth/rules/abilities.ts';
import { UNMODELLED } from '../../src/engine/exogorth/rules/unmodelled.ts';
import { content } from '../../src/site/content/load.ts';
import { byId } from '../../src/site/content/model.ts';
import { byTopic, isCardTopic } from '../../src/site/content/placing.ts';

const { rulings, examples } = content();

test('each card that the engine cites has a ruling that names it', () => {
  for (const { card, ruling } of [...Object.values(ABILITIES), ...UNMODELLED]) {
    const { question, cards } = byId(rulings, ruling);
    expect([question, ...cards]).toEqual([expect.stringContaining(card), expect.stringContaining(card)]);
  }
});

test('each ability’s ruling has an example in which the engine uses it', () => {
  for (const { ruling } of Object.values(ABILITIES)) {
    const { frames } = byId(examples, byId(rulings, ruling).example);
    expect(frames.flatMap(({ lines }) => lines.map((line) => line.ruling))).toContain(ruling);
  }
});

test('the cards that change the attack lead the card topics, in alphabetical order', () => {
  const [topic, ofTopic] = byTopic(rulings).find(([name]) => isCardTopic(name));
  expect(topic).toBe('Cards that change the attack');
  expect(ofTopic.slice(0, 3).map(({ id }) => id)).toEqual(['axe', 'biggs-darklighter', 'ciena-ree']);
});
