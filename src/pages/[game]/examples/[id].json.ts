import type { APIRoute, GetStaticPaths } from 'astro';
import { GAME_IDS } from '../../../site/games.ts';
import { examplePaths } from '../../../site/paths.ts';

export const getStaticPaths: GetStaticPaths = () => GAME_IDS.flatMap(examplePaths);

export const GET: APIRoute = ({ props }) => Response.json(props.example.source);
