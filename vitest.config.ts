import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['tests/**/*.test.ts'],
    testTimeout: 60_000,
    // Files share their workers, so that the engines and the content load once. A test puts back what it changes.
    isolate: false,
  },
});
