import { existsSync } from 'node:fs';
import type { AddressInfo } from 'node:net';
import { serve } from '../../../bin/serve.js';

const SUB_PATH = '/some/table';

export interface Site {
  url: string;
  port: number;
  stop(): Promise<void>;
}

/** Serves a production build under a sub-path, on a free port unless one is given. */
export async function startSite({ folder = 'build', port = 0 } = {}): Promise<Site> {
  if (!existsSync(`${folder}/sw.js`)) throw new Error('There is no build to test. Run "npm run build".');
  const server = await serve({ folder, port, base: SUB_PATH });
  const address = server.address() as AddressInfo;
  return {
    url: `http://localhost:${address.port}${SUB_PATH}/`,
    port: address.port,
    stop: () =>
      new Promise((resolve) => {
        server.close(() => resolve());
        server.closeAllConnections();
      })
  };
}
