import { gzipSync } from 'node:zlib';
import type { Page } from '@playwright/test';
import { builtInRulebooks } from '../../src/lib/rules/sources';
import { expect, test } from './support';
import { Player } from './support/player';
import { dumpDatabase } from './support/storage';

const PLAY_LIMIT_KB = 150;

/** Every script and style sheet that the page has asked for. */
async function codeLoadedBy(page: Page): Promise<string[]> {
  return await page.evaluate(async () => {
    const addresses = performance.getEntriesByType('resource').map(({ name }) => name);
    const code = addresses.filter((address) => /\.(js|css)$/.test(address));
    return await Promise.all([...new Set(code)].map(async (address) => (await fetch(address)).text()));
  });
}

test('the browser loads no more for Play than the limit, from either address', async ({ page, context }) => {
  const player = new Player(page);
  for (const { name } of builtInRulebooks) {
    await player.makeQuickly(name);
    for (const address of [page.url(), './']) {
      const tab = await context.newPage();
      await tab.goto(address);
      await expect(new Player(tab).lastAction).toContainText('is ready');
      await tab.waitForLoadState('networkidle');
      const bytes = (await codeLoadedBy(tab)).reduce((sum, code) => sum + gzipSync(code).length, 0);
      expect(bytes / 1000, `${name} at ${address}`).toBeLessThanOrEqual(PLAY_LIMIT_KB);
      await tab.close();
    }
  }
});

test('taps that come before the code that plays them are all played, in order', async ({ page }) => {
  await new Player(page).makeQuickly();
  await page.reload();
  await page
    .getByRole('button', { name: /^Attack with / })
    .first()
    .waitFor();
  // With no press before them, nothing has been fetched ahead.
  await page.evaluate(() => {
    for (const label of ['Attack with ', 'Roll '])
      document.querySelector(`button[aria-label^="${label}"]`).click();
  });
  await expect
    .poll(async () => (await dumpDatabase(page)).journal.map(({ value }) => value.request.move))
    .toEqual(['create', 'attack', 'roll-damage']);
});
