import { readdirSync } from 'node:fs';
import { sveltekit } from '@sveltejs/kit/vite';
import { defineConfig } from 'vite';
import { VitePWA } from 'vite-plugin-pwa';

const PLAY_SCREEN = /routes[\\/](\+layout|play[\\/]\+page)\.svelte$/;

/** Pages are prerendered after the service worker is written, so they are listed from the routes. */
function prerenderedPages(): { url: string; revision: string }[] {
  const revision = String(Date.now());
  return readdirSync('src/routes', { recursive: true, encoding: 'utf8' })
    .filter((file) => file.endsWith('+page.svelte'))
    .map((file) => file.replaceAll('\\', '/').replace(/\([^/]+\)\//g, ''))
    .map((file) => ({ url: file.replace('+page.svelte', 'index.html'), revision }));
}

export default defineConfig({
  // Dexie's default build is compiled for ES5, and is 3 KB larger.
  resolve: { alias: [{ find: /^dexie$/, replacement: 'dexie/dist/modern/dexie.mjs' }] },
  server: { fs: { allow: ['CREDITS.md', 'LICENSE', 'OGL-1.0a.txt'] } },
  build: {
    // The content security policy allows no font as a data: address.
    assetsInlineLimit: 0,
    license: { fileName: 'licences.txt' },
    reportCompressedSize: false,
    rolldownOptions: { checks: { pluginTimings: false } }
  },
  environments: {
    client: {
      // All that the Play screen needs is one file: it compresses better, and the worker answers once.
      build: {
        rolldownOptions: { output: { codeSplitting: { groups: [{ name: 'play', test: PLAY_SCREEN }] } } }
      }
    }
  },
  plugins: [
    sveltekit(),
    VitePWA({
      strategies: 'injectManifest',
      srcDir: 'src',
      injectRegister: false,
      manifest: false,
      outDir: '.svelte-kit/output/client',
      injectManifest: {
        globPatterns: ['**/*'],
        additionalManifestEntries: prerenderedPages(),
        dontCacheBustURLsMatching: /^_app\/immutable\//,
        rollupFormat: 'iife'
      }
    })
  ]
});
