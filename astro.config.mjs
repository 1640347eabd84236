import mdx from '@astrojs/mdx';
import preact from '@astrojs/preact';
import sitemap from '@astrojs/sitemap';
import { defineConfig, fontProviders } from 'astro/config';
import { checkedContent } from './src/site/build/content.ts';
import { earlyInput } from './src/site/build/early-input.ts';
import { browserFloor } from './src/site/build/floor.ts';
import { games } from './src/site/build/games.ts';
import { checkedLinks } from './src/site/build/links.ts';
import { offline } from './src/site/build/offline.ts';
import { cspHash, ownHashes } from './src/site/build/policy.ts';
import { published } from './src/site/build/published.ts';
import { scriptFiles } from './src/site/build/scripts.ts';
import { search } from './src/site/build/search.ts';
import { NEXT_CHAPTER_RULES } from './src/site/scripts/next-chapter.ts';

const NEXT_CHAPTER_HASH = cspHash(NEXT_CHAPTER_RULES);

export default defineConfig({
  build: { inlineStylesheets: 'always' },
  fonts: [
    {
      provider: fontProviders.local(),
      name: 'Figtree',
      cssVariable: '--sans',
      // A page keeps the face that it was first painted in, so nothing shifts and the fallback needs no adjusting.
      fallbacks: ['sans-serif'],
      optimizedFallbacks: false,
      options: {
        variants: [
          {
            src: ['@fontsource-variable/figtree/files/figtree-latin-wght-normal.woff2'],
            weight: '300 900',
            style: 'normal',
            display: 'optional',
          },
        ],
      },
    },
  ],
  markdown: { syntaxHighlight: false },
  devToolbar: { enabled: false },
  security: {
    csp: {
      directives: ["default-src 'self'", "img-src 'self' data: blob:", "object-src 'none'", "base-uri 'none'"],
      // Pagefind runs as WebAssembly.
      scriptDirective: {
        resources: ["'self'", "'wasm-unsafe-eval'"],
        hashes: [NEXT_CHAPTER_HASH],
      },
      styleDirective: {
        resources: [
          { resource: "'self'", kind: 'element' },
          { resource: "'unsafe-inline'", kind: 'attribute' },
        ],
      },
    },
  },
  integrations: [
    browserFloor(),
    checkedContent(),
    games(),
    earlyInput(),
    scriptFiles(),
    mdx(),
    preact(),
    sitemap({ filter: (page) => !/\/(embed|offline|print|search)\//.test(page) }),
    search(),
    checkedLinks(),
    ownHashes([NEXT_CHAPTER_HASH]),
    offline(),
    published(),
  ],
});
