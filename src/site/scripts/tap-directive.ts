import type { ClientDirective } from 'astro';

/** `client:tap`. The event comes from early-input.ts, which holds the tap back until the island is ready. */
const hydrateOnTap: ClientDirective = (load, _options, island) => {
  island.addEventListener('held-tap', async () => (await load())(), { once: true });
};

export default hydrateOnTap;
