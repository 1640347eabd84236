// Apart from picture.ts, so that a page which only draws pictures does not load the code that makes them.

/** In the order in which they strike. */
export const THREATS = ['suspicion', 'ageing', 'event', 'diagram'] as const;

export const COUNTERS = ['round', 'phase', 'actions', 'points', 'destination'] as const;

/**
 * What a board can show or leave out. `counters` is all five of them, `event` the text of a timeline card, `labels` the
 * column headings, `ranks` each row's points, `ghosts` the arrows once swayed, and `threats` the look-ahead.
 */
export const PARTS = [
  'founders',
  'counters',
  ...COUNTERS,
  'timeline',
  'event',
  'stack',
  'labels',
  'captain',
  'ranks',
  'portraits',
  'abilities',
  'arrows',
  'ghosts',
  'threats',
] as const;
export type Part = (typeof PARTS)[number];
