import type { APIRoute, GetStaticPaths } from 'astro';
import { content } from '../../../site/content/load.ts';

export const getStaticPaths: GetStaticPaths = () =>
  content().examples.map(({ game, id, source, frames }) => ({
    params: { game, id },
    props: { file: { ...(source as object), pictures: frames.map(({ picture }) => picture) } },
  }));

export const GET: APIRoute = ({ props }) => Response.json(props.file);
