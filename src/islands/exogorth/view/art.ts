import { TOKENS, type TokenId } from '../../../engine/exogorth/rules/tokens.ts';

/** A path in millimetres from the token's centre, its fill, and optionally a stroke and its width. */
export type Stroke = [path: string, fill: string, stroke?: string, width?: number];

const disc = (x: number, y: number, radius: number): string => `M${x - radius} ${y}a${radius} ${radius} 0 1 0 0-.01z`;

function rock(shade: string, ...craters: [number, number, number][]): Stroke[] {
  return [
    [shade, '#5a565f'],
    [craters.map(([x, y, radius]) => disc(x + 0.7, y + 0.8, radius)).join(''), '#a39ea3'],
    [craters.map((crater) => disc(...crater)).join(''), '#48454e'],
  ];
}

const wreck = (plates: string, girders: string, sparks: string): Stroke[] => [
  [plates, '#7f93a8', '#182230', 0.7],
  [girders, 'none', '#b4c3d3', 1],
  [sparks, 'none', '#ffb35c', 1.6],
];

function ship(id: TokenId): Stroke[] {
  const [x, y] = [Math.round(TOKENS[id].width * 0.33), Math.round(TOKENS[id].height * 0.4)];
  return [
    [`M0-${y}L${x} ${y - 4}l-6 4H${6 - x}l-6-4z`, '#8a99b3'],
    [`M0-${y}L${x} ${y - 4}l-6 4H0z`, '#64738f'],
    [`M-5 ${y - 12}H5`, 'none', '#dfe6f5', 4],
  ];
}

const SLUG: Stroke[] = [
  ['M-26 10c0-7 19-7 19 1s-19 7-19-1', '#160c12', '#8d6a5e', 1.4],
  ['M23-5 5-2l17 13q-3-8 1-16', '#a01c2c'],
  ['m23-4-2 5-2-4-2 4-2-4-2 3-2-3m10 13-1-5-3 3-1-4-3 2-1-4-2 2', '#fff6e6'],
  ['M-23 10C-27-6-14-18 2-16Q17-15 24-5L7-1l16 11q-9 6-19-3C-2 2-10 3-10 11q-7 4-13-1', '#f0a061'],
  ['M-23 3q6 4 13 2M-20-6q5 7 13 8M-12-13q2 9 9 14M-3-15q-1 9 4 17', 'none', '#a9551f', 1.1],
  [disc(10, -8, 2.9), '#fff6e6'],
  [disc(11, -7.7, 1.3) + 'M6-12l8 3', '#160c12', '#160c12', 1],
];

/** What is drawn inside each token's outline. Only the outline counts in the rules. */
export const ART: Record<TokenId, Stroke[]> = {
  'exogorth-1': SLUG,
  'exogorth-2': SLUG,
  'asteroid-1': rock(
    'M33 0l-2 6-6 3h-8l-7 4H1l-7-2-7 1-9-1-7-4 15-1 10-2 14 2 12-4z',
    [-19, -2, 4],
    [2, -5, 3],
    [18, -4, 2],
  ),
  'asteroid-2': rock('M27 10l-2 3-14-1-13 7-9-1-12-7 14 1L3 7l7-9 7 4z', [-12, -5, 6], [2, -9, 2.5], [-3, 4, 2]),
  'asteroid-3': rock('M13-10l5 4 10 21-4 6-7 2-8-1-18 3-14-4 19-4 14-5z', [-1, -11, 4], [-12, 7, 6], [4, 4, 2.5]),
  'debris-1': wreck(
    'M-35-18l12-3 6 9-7 2 1 5-10-3zM-32 4l13-3 8 10-5 10-6-5-8 3zM-4 9l14-2 3 6-7 2 1 5-9-1zM21 7l12 2-1 11-6-4z',
    'M-28-17l3 8M-27 7l9 7M-18-6l7 6m-4-7-3 7M13 20l8-6M-1 13h8',
    'M-36 0h0M-9 19h0M17 6h0M35 13h0M-17-19h0',
  ),
  'debris-2': wreck(
    'M-7-24l13-2 4 9-6 1 1 7-11-4zM-28 9l13-6 6 9-8 4 1 9-10-4zM12 3l14 1 4 10-7 6-3-7-7 1zM-6-3l9-2 2 9-6 4z',
    'M-2-22l2 8M-23 11l7-3M17 6l7 6M-8 17l10-5m-7-1 2 7',
    'M-10-6h0M9-4h0M-12 24h0M17 20h0M7 11h0',
  ),
  station: [
    [disc(0, 0, 28), 'none', '#8fa3bd', 8],
    ['M-38 0h76M-19-33l38 66M19-33l-38 66', 'none', '#c3cfdf', 3],
    [disc(0, 0, 11), '#8fa3bd', '#1b2638', 1.5],
    ['M0 0h0M0-28h0M0 28h0M24 14h0M-24 14h0M24-14h0M-24-14h0', 'none', '#ffe39a', 3.5],
  ],
  'dust-field': [
    ['M-54 5q14-9 28-8t26-5 30-2M-32 9q18 4 34-3t48-10', 'none', '#c9b07c55', 7],
    ['M-50 9h0M-38-3h0M-20-9h0M-12 3h0M-14 14h0M6-11h0M16 7h0M22-5h0M38 1h0M44-10h0M57-4h0', 'none', '#eedcb0', 1.6],
  ],
  purrgil: [
    ['M14-7Q-14-12-46-2M10 0q-24-5-50 2M14 7Q-8 12-30 5', 'none', '#8f86d6', 3],
    ['M48 0C46-18 14-17 0-6v12C14 17 46 18 48 0M24-11l-12-7 2 9m10 20-12 7 2-9', '#a79fe6'],
    ['M38-6h0M38 6h0', 'none', '#1a1638', 3],
  ],
  'gravity-rift': [
    ['M0-8q22-4 28 22M8 0q4 22-22 28M0 8q-22 4-28-22M-8 0q-4-22 22-28', 'none', '#6fb4d9', 2.5],
    [disc(0, 0, 38), 'none', '#6fb4d955', 1.5],
    [disc(0, 0, 10), '#03050a', '#c9ecff', 1],
  ],
  'ship-small': ship('ship-small'),
  'ship-medium': ship('ship-medium'),
  'ship-large': ship('ship-large'),
  objective: [['M0-6 2-2 6 0 2 2 0 6-2 2-6 0-2-2z', '#ffe39a']],
};
