import type { APIRoute } from 'astro';
import { popoverEntries } from '../../site/popovers.ts';

export { gamePaths as getStaticPaths } from '../../site/games.ts';

export const GET: APIRoute = ({ params }) => Response.json(popoverEntries(String(params.game)));
