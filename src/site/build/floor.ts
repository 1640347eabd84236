import type { AstroIntegration } from 'astro';
import targetsOfBrowserslist from 'browserslist-to-esbuild';
import type { Plugin } from 'vite';

/** The oldest browsers in .browserslistrc, as Vite names them. */
export const TARGETS = targetsOfBrowserslist();

/** Lowers all CSS and script to what those browsers understand. */
export function browserFloor(): AstroIntegration {
  // Astro writes its own target over the one given for the browser's scripts, so a plugin sets it afterwards.
  const plugin: Plugin = {
    name: 'browser-floor',
    configEnvironment: (_, { build }) => void Object.assign(build ?? {}, { target: TARGETS }),
  };
  const vite = { build: { target: TARGETS }, plugins: [plugin] };
  return {
    name: 'browser-floor',
    hooks: {
      'astro:config:setup': ({ updateConfig }) => void updateConfig({ vite }),
    },
  };
}
