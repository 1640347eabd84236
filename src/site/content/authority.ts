/** Strongest first. `means` is the key on the sources page. */
export const AUTHORITIES = {
  rulebook: { label: 'Rulebook', official: true, means: 'The publisher’s rulebook says so.' },
  'rules-reference': { label: 'Rules Reference', official: true, means: 'The publisher’s Rules Reference says so.' },
  'card-text': { label: 'Card text', official: true, means: 'A published card says so.' },
  'official-faq': { label: 'Official FAQ', official: true, means: 'The publisher’s FAQ or errata say so.' },
  'official-forum': { label: 'Official forum', official: true, means: 'The publisher ruled so on its rules forum.' },
  follows: {
    label: 'Follows from the rules',
    official: false,
    means:
      'Nobody has ruled on it, but it follows directly from official text. Any other answer has to add to that text or change it.',
  },
  community: { label: 'Community', official: false, means: 'Other players say so. The publisher has not.' },
  'our-reading': {
    label: 'Our reading',
    official: false,
    means: 'The official text leaves it open, and this is our best guess. A judge may rule otherwise.',
  },
  'stand-in': { label: 'Stand-in', official: false, means: 'We made it up, in place of a part that we have not seen.' },
  superseded: {
    label: 'Superseded',
    official: false,
    means: 'It once held, and a later rule or ruling has replaced it.',
  },
} as const;

export type Authority = keyof typeof AUTHORITIES;
export const AUTHORITY_IDS = Object.keys(AUTHORITIES) as Authority[];

/** `tone` is the badge's class. */
export function badgeOf(authority: Authority): { label: string; tone: 'official' | 'unofficial' } {
  const { label, official } = AUTHORITIES[authority];
  return { label, tone: official ? 'official' : 'unofficial' };
}
