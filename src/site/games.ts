import { GAME_NAMES } from '../islands/common/game-names.ts';

export const GAME_IDS = ['exoship', 'exogorth'] as const;
export type GameId = (typeof GAME_IDS)[number];

interface GameInfo {
  name: string;
  /** The game's pages besides its chapters, as [label, folder]. */
  sections: [string, string][];
}

export const GAMES: Record<GameId, GameInfo> = {
  exoship: {
    name: GAME_NAMES.exoship,
    sections: [
      ['FAQ', 'faq'],
      ['Play', 'play'],
      ['Learn', 'learn'],
      ['Cards', 'cards'],
      ['What if', 'position'],
    ],
  },
  exogorth: {
    name: GAME_NAMES.exogorth,
    sections: [
      ['FAQ', 'faq'],
      ['Calculator', 'calculator'],
      ['Learn', 'learn'],
    ],
  },
};
