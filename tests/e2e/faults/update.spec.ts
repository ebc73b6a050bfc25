import { execSync } from 'node:child_process';
import { expect, test } from '../support';
import { emptyProfile, untilReadyOffline } from '../support/phone';
import { Player } from '../support/player';
import { startSite } from '../support/site';
import { FULL_GRIT, PLAY, playSturdy } from './sturdy';

/** Each build names its files afresh, so this tells which one a page is running. */
function buildOf({ page }: Player): Promise<string> {
  return page.evaluate(() => Object.keys(window).find((name) => name.startsWith('__sveltekit')));
}

test('an update changes nothing until it is accepted, and both builds play on together', async ({
  newPhone
}) => {
  test.slow();
  const folder = test.info().outputPath('next-build');
  execSync('npx vite build --logLevel error', { env: { ...process.env, SITE_FOLDER: folder } });

  let site = await startSite();
  try {
    const phone = await newPhone({}, emptyProfile(site.url));
    await phone.page.goto('./');
    await untilReadyOffline(phone.page);
    await expect(phone.page.getByText('Ready offline')).toBeVisible();
    const staying = await playSturdy(phone.page);
    const oldBuild = await buildOf(staying);

    await site.stop();
    site = await startSite({ folder, port: site.port });
    const updating = new Player(await phone.context.newPage());
    await updating.page.goto(PLAY);
    await expect(updating.page.getByText('An update is ready')).toBeVisible({ timeout: 60_000 });
    await site.stop();
    await updating.tap('Damage', '1');
    await staying.expectMeter('Grit', FULL_GRIT - 1);
    await updating.page.reload();
    await updating.expectMeter('Grit', FULL_GRIT - 1);
    expect(await buildOf(updating)).toBe(oldBuild);

    await Promise.all([updating.page.waitForEvent('load'), updating.tap('Update')]);
    expect(await buildOf(updating)).not.toBe(oldBuild);
    await expect(staying.page.getByText('updated in another tab')).toBeVisible();
    expect(await buildOf(staying)).toBe(oldBuild);

    await updating.tap('Damage', '2');
    await staying.tap('Damage', '4');
    for (const player of [updating, staying]) await player.expectMeter('Grit', FULL_GRIT - 7);
    // This sheet's code is fetched only now, from a build that has been replaced.
    await staying.tap('More');
    await expect(staying.page.getByRole('dialog')).toBeVisible();
  } finally {
    await site.stop();
  }
});
