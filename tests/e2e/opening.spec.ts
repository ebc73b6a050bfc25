import { expect, test } from './support';
import { Player } from './support/player';
import { dumpDatabase } from './support/storage';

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
