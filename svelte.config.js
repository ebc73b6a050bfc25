import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import adapter from '@sveltejs/adapter-static';

// Kit hashes its own inline script for the content security policy, but not the template's.
// A browser reads every line ending as LF before it hashes.
const template = readFileSync(new URL('src/app.html', import.meta.url), 'utf8').replaceAll('\r\n', '\n');
const templateHashes = [...template.matchAll(/<script>(.*?)<\/script>/gs)].map(
  ([, script]) => `sha256-${createHash('sha256').update(script).digest('base64')}`
);

/** @type {import('@sveltejs/kit').Config} */
export default {
  compilerOptions: {
    runes: true,
    discloseVersion: false,
    // Building elements is quicker than parsing them, on a first showing.
    fragments: 'tree',
    // Kit's generated root uses syntax that Svelte has since deprecated.
    warningFilter: ({ filename }) => !filename?.includes('.svelte-kit')
  },
  kit: {
    // The test of updates builds a second copy of the site beside the first.
    adapter: adapter({ pages: process.env.SITE_FOLDER ?? 'build' }),
    csp: {
      mode: 'hash',
      directives: {
        'default-src': ['self'],
        // The QR decoder is WebAssembly.
        'script-src': ['self', 'wasm-unsafe-eval', ...templateHashes],
        'style-src': ['self', 'unsafe-inline'],
        'img-src': ['self', 'data:', 'blob:'],
        'object-src': ['none'],
        'base-uri': ['none'],
        'form-action': ['self']
      }
    }
  }
};
