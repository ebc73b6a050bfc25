import { spawnSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { serve } from '../bin/serve.js';

const tankard = (...args) => spawnSync('node', ['bin/tankard.js', ...args], { encoding: 'utf8' });

test('the command explains itself, and names a bad option', () => {
  expect(tankard('--help')).toMatchObject({ status: 0, stdout: expect.stringContaining('--port') });
  expect(tankard('--colour')).toMatchObject({ status: 1, stderr: expect.stringContaining('--colour') });
});

test('the server gives pages at their slash, and nothing outside the site', async () => {
  const root = mkdtempSync(join(tmpdir(), 'tankard-'));
  mkdirSync(join(root, 'site/play'), { recursive: true });
  writeFileSync(join(root, 'site/play/index.html'), 'Play');
  writeFileSync(join(root, 'site/404.html'), 'No such page');
  writeFileSync(join(root, 'private.txt'), 'Private');
  const server = await serve({ folder: join(root, 'site'), port: 0 });
  onTestFinished(() => {
    server.close();
    rmSync(root, { recursive: true });
  });
  const get = (path) => fetch(`http://127.0.0.1:${server.address().port}${path}`);

  const page = await get('/play?id=1');
  expect([page.url.endsWith('/play/?id=1'), await page.text()]).toEqual([true, 'Play']);
  expect(page.headers.get('cache-control')).toBe('no-cache');
  expect(await (await get('/nowhere/')).text()).toBe('No such page');
  for (const path of ['/missing.js', '/..%2fprivate.txt', '/%zz']) expect((await get(path)).status).toBe(404);
});
