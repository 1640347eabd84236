import type { Plugin } from 'vite';

/** A module whose source is made during the build. Its types are in env.d.ts. */
export function virtualModule(name: string, source: () => string | Promise<string>): Plugin {
  return {
    name,
    resolveId: (id) => (id === name ? `\0${name}` : undefined),
    load: (id) => (id === `\0${name}` ? source() : undefined),
  };
}
