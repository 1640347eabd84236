import { glob } from 'astro/loaders';
import { defineCollection } from 'astro:content';

// Astro only renders these; site/content reads and checks them. An entry's id is its path from the project's root.
const loader = glob({ base: 'content', pattern: '**/*.mdx', generateId: ({ entry }) => `content/${entry}` });

export const collections = { prose: defineCollection({ loader }) };
