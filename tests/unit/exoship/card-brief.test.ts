import { expect, test } from 'vitest';
import { abilityBrief } from '../../../src/engine/exoship/words/card-brief.ts';

// prettier-ignore
test.each([
  [[], false, ''],
  [[{ do: 'discard', who: 'adjacent', side: 'directorate' }], false, 'Discard an adjacent Directorate'],
  [[{ do: 'sway', who: 'captain' }, { do: 'discard', who: 'self' }], false, 'Sway the captain, discard self'],
  [[{ do: 'swap', who: 'same-rank' }], false, 'Swap with another in this row'],
  [[{ do: 'move', who: 'other', to: 'young' }], false, 'Move another founder to young'],
  [[{ do: 'flip', generation: 'elder', side: 'rift', all: true, may: true }], false, 'May flip each elder Rift'],
  [[{ do: 'replace', who: 'below', side: 'rift' }], false, 'Replace the one just below, if Rift'],
  [[{ do: 'shield', who: 'self' }], true, 'Always: safe from Suspicion'],
  [[{ do: 'shield', who: 'adjacent', from: 'diagram' }], true, 'Always: keeps each adjacent founder from diagrams'],
  [[{ do: 'text', text: 'Sing. Then rest.' }], false, 'Sing. Then rest'],
])('%j in brief', (effects, alwaysOn, brief) => {
  expect(abilityBrief({ name: '', alwaysOn, effects })).toBe(brief);
});
