import { readdirSync } from 'node:fs';
import { expect, test } from './support';

const pages = readdirSync('build', { recursive: true, encoding: 'utf8' })
  .filter((file) => file.endsWith('index.html'))
  .map((file) => `./${file.replace('index.html', '')}`);

test('after one visit, every page opens cold with the server stopped', async ({ page }) => {
  const failed: string[] = [];
  page.on('requestfailed', (request) => {
    if (request.failure()?.errorText !== 'net::ERR_ABORTED') failed.push(request.url());
  });
  for (const address of pages) {
    const response = await page.goto(`${address}?from=a-link`);
    expect(response?.fromServiceWorker(), address).toBe(true);
    await expect(page.getByRole('heading').first(), address).toBeVisible();
  }
  expect(failed).toEqual([]);
});
