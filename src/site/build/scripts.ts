import type { AstroIntegration } from 'astro';
import { createRequire } from 'node:module';
import type { Plugin } from 'vite';

/** Small modules that are wanted together travel together. Earlier groups take what they import. */
const GROUPS = {
  page: /islands\/common\/(base|unmangled)\.ts|islands\/search\/thread\.ts|preload-helper/,
  preact: /node_modules\/preact\/|islands\/common\/Dialog\.tsx/,
  small: /islands\/common\/(Notice|example-file|styles)\.tsx?|engine\/common\/(words|random|cached|path)\.ts/,
  lines: /islands\/common\/(Lines|RuleLink)\.tsx/,
  tools:
    /islands\/common\/(BackupLink|Choice|Fold|SavingNotice|Paused|ShareButton|select-all|collection|fragment|download|json|link|on-demand|storage)\.tsx?|engine\/common\/(schema|respell)\.ts/,
  stepper: /islands\/common\/(StepperView|use-step|LiveExample)\.tsx?/,
  'exoship-view': /islands\/exoship\/view\/.*\.tsx?$/,
  'exogorth-numbers': /engine\/exogorth\/words\/numbers\.ts/,
  'exogorth-view': /islands\/exogorth\/(view\/(TableView|Key)|odds\/AttackTray)\.tsx/,
  'exogorth-cards': /engine\/exogorth\/(words\/ability-lines|rules\/(defender|dice|card-effects))\.ts/,
  'exogorth-verdicts':
    /engine\/exogorth\/(rules\/(place|events|snap|support|contact|judgement)|words\/judgement-lines|examples\/overlay)\.ts/,
};

/** A module named `*.built.ts` is run during the build. Its values are shipped, and not the code that makes them. */
const builtValues: Plugin = {
  name: 'built-values',
  apply: 'build',
  enforce: 'pre',
  load: {
    filter: { id: /\.built\.ts$/ },
    handler: (id) =>
      Object.entries(createRequire(id)(id))
        .map(([name, value]) => `export const ${name} = ${JSON.stringify(value)};`)
        .join(''),
  },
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
        void updateConfig({
          vite: { plugins: [builtValues], environments: { client: { build: { rolldownOptions: { output } } } } },
        }),
    },
  };
}
