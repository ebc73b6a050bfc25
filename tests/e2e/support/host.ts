import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import sirv from 'sirv';

const SUB_PATH = '/some/table';

/** A static host of the production build that can be told to misbehave. Like GitHub Pages, it has `404.html`. */
export class Host {
  url = '';
  online = true;
  /** Answers in the host's place, by returning something. `path` is from the app's folder: `play/`. */
  meddle?: (path: string, response: ServerResponse) => unknown;

  private readonly files = sirv('build');
  private readonly server = createServer((request, response) => {
    if (!this.online) return request.socket.destroy();
    const path = new URL(request.url!, this.url).pathname.slice(SUB_PATH.length + 1);
    response.setHeader('Cache-Control', 'no-store');
    if (this.meddle?.(path, response)) return;
    request.url = `/${path}`;
    this.files(request, response, () => sendPage(response, built('404.html'), 404));
  });

  async start(): Promise<void> {
    await once(this.server.listen(0, '127.0.0.1'), 'listening');
    this.url = `http://localhost:${(this.server.address() as AddressInfo).port}${SUB_PATH}/`;
  }

  stop(): void {
    this.server.close();
    this.server.closeAllConnections();
  }
}

export function built(path: string): string {
  return readFileSync(`build/${path}`, 'utf8');
}

export function sendPage(response: ServerResponse, html: string, status = 200): ServerResponse {
  return response.writeHead(status, { 'Content-Type': 'text/html' }).end(html);
}
