import { once } from 'node:events';
import { readFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import sirv from 'sirv';

function setHeaders(response, path) {
  // Hashed files never change. Everything else is checked each time, or updates would go unnoticed.
  const isHashed = path.includes('/_app/immutable/');
  response.setHeader('Cache-Control', isHashed ? 'public, max-age=31536000, immutable' : 'no-cache');
  response.setHeader('X-Content-Type-Options', 'nosniff');
}

/**
 * Serves a built site, and resolves once it is listening.
 * @param {{ folder: string, port: number, host?: string, base?: string }} options `base` has no final slash.
 * @returns {Promise<import('node:http').Server>}
 */
export async function serve({ folder, port, host = '127.0.0.1', base = '' }) {
  const sendFile = sirv(folder, { etag: true, setHeaders });
  const notFound = await readFile(`${folder}/404.html`).catch(() => 'Not found');
  const server = createServer((request, response) => {
    const [, path, query] = /^([^?]*)(.*)$/s.exec(request.url);
    // A page's links are relative, so its address must end in a slash.
    const lacksSlash = /^(\/[\w-]+)+$/.test(path);
    if (lacksSlash) return response.writeHead(308, { Location: `${path}/${query}` }).end();
    if (!path.startsWith(`${base}/`)) return response.writeHead(404).end('Not found');
    request.url = request.url.slice(base.length);
    sendFile(request, response, () => response.writeHead(404, { 'Content-Type': 'text/html' }).end(notFound));
  });
  await once(server.listen(port, host), 'listening');
  return server;
}
