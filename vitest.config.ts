import { resolve } from 'node:path';
import { svelte } from '@sveltejs/vite-plugin-svelte';
import { defineConfig } from 'vitest/config';

export default defineConfig({
  // For the runes in `.svelte.ts` files.
  plugins: [svelte({ configFile: false })],
  resolve: { alias: { $lib: resolve('src/lib') } },
  test: {
    include: ['src/**/*.test.ts', 'tests/**/*.test.ts'],
    // Dexie looks for IndexedDB once, as it loads.
    setupFiles: ['fake-indexeddb/auto'],
    isolate: false,
    maxWorkers: '100%',
    testTimeout: 120_000
  }
});
