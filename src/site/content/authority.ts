export const AUTHORITIES = {
  rulebook: { label: 'Rulebook', official: true },
  'rules-reference': { label: 'Rules Reference', official: true },
  'card-text': { label: 'Card text', official: true },
  'official-faq': { label: 'Official FAQ', official: true },
  'official-forum': { label: 'Official forum', official: true },
  community: { label: 'Community', official: false },
  'our-reading': { label: 'Our reading', official: false },
  'stand-in': { label: 'Stand-in', official: false },
} as const;

export type Authority = keyof typeof AUTHORITIES;
export const AUTHORITY_IDS = Object.keys(AUTHORITIES) as Authority[];

/** `tone` is the badge's class. */
export function badgeOf(authority: Authority): { label: string; tone: 'official' | 'unofficial' } {
  const { label, official } = AUTHORITIES[authority];
  return { label, tone: official ? 'official' : 'unofficial' };
}
