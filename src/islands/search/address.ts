import { kinds } from 'virtual:search';
import { MAX_QUERY_LENGTH, type Kind } from '../../search/model.ts';
import type { Request } from '../../search/searcher.ts';
import { withBase } from '../common/base.ts';
import { GAME_NAMES } from 'virtual:games';

const gameFrom = (id: string | null): string | undefined => Object.keys(GAME_NAMES).find((game) => game === id);
export const kindFrom = (id: string | null): Kind | undefined => kinds.find((kind) => kind === id);

export const atSearchAddress = (): boolean => /\/search(\/|\/index\.html)?$/.test(location.pathname);

export function requestInAddress(): Request {
  const fields = new URLSearchParams(location.search);
  return {
    text: fields.get('q') ?? '',
    game: gameFrom(fields.get('game')),
    kind: kindFrom(fields.get('kind')),
    favoured: gameFrom(fields.get('from')),
  };
}

export function addressOf({ text, game, kind, favoured }: Request): string {
  const fields = Object.entries({ q: text.slice(0, MAX_QUERY_LENGTH), game, kind, from: favoured });
  const query = new URLSearchParams(fields.filter((field): field is [string, string] => Boolean(field[1])));
  return withBase(query.size > 0 ? `/search/?${query}` : '/search/');
}
