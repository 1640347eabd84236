import { content } from './content/load.ts';
import { ofGame, type Chapter, type Example } from './content/model.ts';
import { GAME_IDS, type GameId } from './games.ts';

// The `getStaticPaths` of the routes that come from the content.

export function gamePaths(): { params: { game: GameId } }[] {
  return GAME_IDS.map((game) => ({ params: { game } }));
}

export function chapterPaths(game: GameId): { params: { chapter?: string }; props: { chapter: Chapter } }[] {
  return ofGame(content().chapters, game).map((chapter) => ({
    params: { chapter: chapter.number === 0 ? undefined : chapter.id },
    props: { chapter },
  }));
}

export function examplePaths(game: GameId): { params: { game: GameId; id: string }; props: { example: Example } }[] {
  return ofGame(content().examples, game).map((example) => ({ params: { game, id: example.id }, props: { example } }));
}
