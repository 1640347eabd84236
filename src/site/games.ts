import type { AstroComponentFactory } from 'astro/runtime/server/index.js';
import { globSync } from 'node:fs';
import { basename } from 'node:path';
import * as v from 'valibot';
import { capitalised } from '../engine/common/words.ts';
import { ENGINES } from './content/engines.ts';
import { readYaml } from './content/files.ts';
import { descriptorSchema } from './content/schemas.ts';

/** The name of a folder under content/. */
export type GameId = string;
export type Game = v.InferOutput<typeof descriptorSchema> & { id: GameId; name: string; hasEngine: boolean };

/** The props of a route that is added once per game, by build/games.ts. It has the views that are named there. */
export interface GameRoute {
  game: GameId;
  views: Record<'Example' | 'Still' | 'Panel' | 'Puzzle', AstroComponentFactory>;
}

/** Every folder under content/ is a game. A faulty descriptor is left for the content check to report. */
export function readGames(root: string): Game[] {
  const games = globSync('content/*/', { cwd: root }).map((folder) => {
    const id = basename(folder);
    const written = readYaml(`content/${id}/game.yaml`, root)[0]?.data;
    const descriptor = v.parse(descriptorSchema, v.is(descriptorSchema, written) ? written : {});
    return { name: capitalised(id.replaceAll('-', ' ')), ...descriptor, id, hasEngine: ENGINES.has(id) };
  });
  return games.sort((one, other) => one.order - other.order || one.name.localeCompare(other.name));
}

export const GAMES = readGames('.');
export const GAME_IDS = GAMES.map(({ id }) => id);

export function gameOf(id: GameId): Game {
  const game = GAMES.find((each) => each.id === id);
  if (!game) throw new Error(`There is no folder content/${id}/`);
  return game;
}

/** A game's tabs: the two that every game has, then its own. */
export function sectionsOf({ id, tabs }: Game): { title: string; path: string }[] {
  const folders = Object.entries({ Rules: '', FAQ: 'faq', ...tabs });
  return folders.map(([title, folder]) => ({ title, path: `/${id}/${folder && `${folder}/`}` }));
}

/** The `getStaticPaths` of a page that every game has. */
export function gamePaths(): { params: { game: GameId } }[] {
  return GAME_IDS.map((game) => ({ params: { game } }));
}
