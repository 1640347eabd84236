/** The id of a card's place in the card list. */
export function cardAnchor(name: string): string {
  return ['card', ...(name.toLowerCase().match(/[a-z0-9]+/g) ?? [])].join('-');
}
