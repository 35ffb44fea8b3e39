import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['test/**/*.test.ts'],
    setupFiles: ['test/support/seed.ts'],
    // No test measures time. This only ends one that hangs, on however slow a machine.
    testTimeout: 180_000,
    hookTimeout: 180_000,
  },
});
