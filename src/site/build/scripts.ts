import type { AstroIntegration } from 'astro';

/** Small modules that are wanted together travel together. Earlier groups take what they import. */
const GROUPS = {
  page: /islands\/common\/(base|unmangled)\.ts|islands\/search\/thread\.ts|preload-helper/,
  preact: /node_modules\/preact\/|islands\/common\/Dialog\.tsx/,
  lines: /islands\/common\/(Lines|Notice|RuleLink)\.tsx|engine\/common\/(words|random|cached|path)\.ts/,
  tools:
    /islands\/common\/(Choice|Fold|SavingNotice|Paused|ShareButton|collection|fragment|download|json|link|storage)\.tsx?|engine\/common\/schema\.ts/,
};

/** Shapes the browser's script files. */
export function scriptFiles(): AstroIntegration {
  const output = {
    codeSplitting: { groups: Object.entries(GROUPS).map(([name, test]) => ({ name, test })) },
    // Chromium then compiles a script off the main thread as it loads, and not piece by piece during the first taps.
    postBanner: '//# allFunctionsCalledOnLoad',
  };
  return {
    name: 'script-files',
    hooks: {
      'astro:config:setup': ({ updateConfig }) =>
        void updateConfig({ vite: { environments: { client: { build: { rolldownOptions: { output } } } } } }),
    },
  };
}
