#!/usr/bin/env node
import { cpSync, existsSync, readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { parseArgs } from 'node:util';
import { serve } from './serve.js';

const SITE = fileURLToPath(new URL('../build', import.meta.url));

const HELP = `Tankard: the character sheet that holds your homebrew.

Usage: tankard [options]

  --port NUMBER   the port to serve on (default: $PORT, or 4280)
  --host ADDRESS  the address to listen on (default: 127.0.0.1, this computer only)
  --copy FOLDER   write the site to a folder, for any static host, and stop
  --version       print the version
  --help          print this`;

const OPTIONS = {
  port: { type: 'string', default: process.env.PORT || '4280' },
  host: { type: 'string', default: '127.0.0.1' },
  copy: { type: 'string' },
  version: { type: 'boolean', short: 'v' },
  help: { type: 'boolean', short: 'h' }
};

function version() {
  return JSON.parse(readFileSync(new URL('../package.json', import.meta.url), 'utf8')).version;
}

function copySite(folder) {
  cpSync(SITE, folder, { recursive: true });
  console.log(`Wrote the site to ${folder}`);
}

async function serveSite({ port, host }) {
  if (!/^\d+$/.test(port) || Number(port) > 65535) {
    throw new Error(`The port must be a number from 0 to 65535, not "${port}".`);
  }
  const server = await serve({ folder: SITE, port: Number(port), host });
  const name = ['127.0.0.1', '0.0.0.0', '::', '::1'].includes(host) ? 'localhost' : host;
  console.log(`Tankard is at http://${name}:${server.address().port}/`);
  console.log('To install on a phone it needs an HTTPS address: see docs/hosting.md. Ctrl+C stops it.');
}

async function main() {
  const { values } = parseArgs({ options: OPTIONS });
  if (values.help) return console.log(HELP);
  if (values.version) return console.log(version());
  if (!existsSync(`${SITE}/index.html`)) throw new Error('The app is not built yet. Run "npm run build".');
  return values.copy === undefined ? serveSite(values) : copySite(values.copy);
}

main().catch((error) => {
  const isBusy = error.code === 'EADDRINUSE';
  console.error(isBusy ? `Port ${error.port} is in use. Choose another with --port or PORT.` : error.message);
  process.exitCode = 1;
});
