import type { APIRoute } from 'astro';

export const GET: APIRoute = () =>
  Response.json({
    name: 'Exo Rules',
    short_name: 'Exo Rules',
    description: 'A rulebook that runs, for ExoShip and Armada’s exogorths.',
    start_url: './',
    scope: './',
    display: 'standalone',
    background_color: '#111a2b',
    theme_color: '#111a2b',
    icons: [
      { src: 'icon-192.png', sizes: '192x192', type: 'image/png' },
      { src: 'icon-512.png', sizes: '512x512', type: 'image/png' },
      { src: 'icon-512.png', sizes: '512x512', type: 'image/png', purpose: 'maskable' },
    ],
  });
