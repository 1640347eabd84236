import type { APIRoute } from 'astro';
import type { GameId } from '../../site/games.ts';
import { popoverEntries } from '../../site/popovers.ts';

export { gamePaths as getStaticPaths } from '../../site/paths.ts';

export const GET: APIRoute = ({ params }) => Response.json(popoverEntries(params.game as GameId));
