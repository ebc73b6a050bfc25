import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['src/**/*.test.ts', 'tests/**/*.test.ts'],
    // Dexie looks for IndexedDB once, as it loads.
    setupFiles: ['fake-indexeddb/auto'],
    isolate: false,
    maxWorkers: '100%',
    testTimeout: 120_000
  }
});
