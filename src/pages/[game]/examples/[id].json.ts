import type { APIRoute, GetStaticPaths } from 'astro';
import { content } from '../../../site/content/load.ts';

export const getStaticPaths: GetStaticPaths = () =>
  content().examples.map(({ game, id, source }) => ({ params: { game, id }, props: { source } }));

export const GET: APIRoute = ({ props }) => Response.json(props.source);
