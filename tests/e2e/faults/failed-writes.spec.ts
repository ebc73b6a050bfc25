import type { Locator, Page } from '@playwright/test';
import { expect, test } from '../support';
import { backupOf, offerBackup, restoreBackup, restoreButton, savedFile } from '../support/backups';
import { Player } from '../support/player';
import { dumpDatabase, failWrite, FAULTS } from '../support/storage';
import { FULL_GRIT, PLAY, playSturdy, share, sturdyCharacter } from './sturdy';

interface RollMethod {
  prepare(round: number): Promise<void>;
  act(): Promise<void>;
  retry(): Promise<void>;
  done(round: number): Locator;
}

/**
 * Fails the first write of an action, then in the next round the second, until it has no more. Each failure
 * must say so and leave the database as it was, and each retry must succeed. Gives the number of rounds.
 */
async function failEachWrite(page: Page, method: RollMethod): Promise<number> {
  const notSaved = page.getByRole('alert').filter({ hasText: 'Not saved' });
  const faultsPerWrite = share({ quick: 1, long: FAULTS.length });
  for (let round = 1; ; round++) {
    await method.prepare(round);
    const before = await dumpDatabase(page);
    const fault = await failWrite(page, Math.ceil(round / faultsPerWrite), FAULTS[round % FAULTS.length]);
    await method.act();
    await notSaved.or(method.done(round)).waitFor();
    await fault.lift();
    if (!(await fault.met())) {
      console.log(`${test.info().title}: ${round - 1} failures injected`);
      return round;
    }

    await expect(notSaved).toBeVisible();
    expect(await dumpDatabase(page), `round ${round}`).toEqual(before);
    await method.retry();
    await expect(method.done(round)).toBeVisible();
    await expect(notSaved).toBeHidden();
  }
}

test('a failure at each write of a move', async ({ page }) => {
  const player = await playSturdy(page);
  const rounds = await failEachWrite(page, {
    prepare: async () => {},
    act: () => player.tap('Damage', '1'),
    retry: () => player.tap('Retry'),
    done: (round) => page.locator(`[role=meter][aria-valuenow="${FULL_GRIT - round}"]`)
  });
  expect(rounds).toBeGreaterThan(4);
  expect((await dumpDatabase(page)).journal).toHaveLength(rounds);
});

test('a failure at each write of an import', async ({ page }) => {
  const player = new Player(page);
  const rounds = await failEachWrite(page, {
    async prepare(round) {
      await page.goto('tables/import/');
      const buffer = Buffer.from(`# Road ${round}\n- Pedlar\n- Toll\n# Wares ${round}\n- Pins\n- Salt`);
      await page.getByRole('button', { name: 'Open a file' }).waitFor();
      await page.locator('input[type=file]').setInputFiles({ name: 'a.md', mimeType: 'text/plain', buffer });
    },
    act: () => player.tap('Save 2 tables'),
    retry: () => player.tap('Save 2 tables'),
    done: (round) => page.getByRole('link', { name: `Wares ${round}`, exact: true })
  });
  expect(rounds).toBeGreaterThan(2);
  expect((await dumpDatabase(page)).records).toHaveLength(2 * rounds);
});

test('a failure at each write of a restore', async ({ page }) => {
  const character = await sturdyCharacter();
  await restoreBackup(page, backupOf([character]));
  const rounds = await failEachWrite(page, {
    async prepare(round) {
      await offerBackup(
        page,
        backupOf([{ ...character, xp: round }], () => ({ made: round + 1 }))
      );
      await expect.poll(async () => (await dumpDatabase(page)).summaries).toHaveLength(1);
    },
    act: () => restoreButton(page).click(),
    retry: () => restoreButton(page).click(),
    done: () => page.getByRole('status').filter({ hasText: 'Restored' })
  });
  expect(rounds).toBeGreaterThan(4);
  const { records, bin } = await dumpDatabase(page);
  expect(records).toMatchObject([{ value: { xp: rounds } }]);
  expect(bin).toHaveLength(rounds);
});

test('on a full disk the change is held, can be exported, and is saved once there is room', async ({
  phone
}) => {
  await playSturdy(phone.page);
  // Chromium notices a quota only if it is set before the first write since it started.
  const page = await phone.restart();
  const player = new Player(page);
  const devTools = await phone.context.newCDPSession(page);
  const { origin } = new URL(phone.profile.url);
  await devTools.send('Storage.overrideQuotaForOrigin', { origin, quotaSize: 1 });
  await page.goto(PLAY);
  await player.tap('Damage', '7');
  await expect(page.getByRole('alert')).toContainText(/Not saved.*storage is full/s);
  await player.expectMeter('Grit', FULL_GRIT);

  await player.tap('Export');
  expect(await savedFile(page)).toContain(`"grit":${FULL_GRIT - 7}`);
  await player.tap('Close');

  await devTools.send('Storage.overrideQuotaForOrigin', { origin });
  await player.tap('Retry');
  await player.expectMeter('Grit', FULL_GRIT - 7);
  await page.reload();
  await player.expectMeter('Grit', FULL_GRIT - 7);
});

test('a failed read is never shown as an empty roster', async ({ page }) => {
  const player = await playSturdy(page);
  const name = await player.name.innerText();
  await page.addInitScript(() => {
    const { transaction } = IDBDatabase.prototype;
    addEventListener('mended', () => (IDBDatabase.prototype.transaction = transaction));
    IDBDatabase.prototype.transaction = () => {
      throw new DOMException('Connection to Indexed Database server lost', 'UnknownError');
    };
  });
  for (const address of ['./', PLAY, 'graveyard/', 'characters/']) {
    await page.goto(address);
    await expect(page.getByRole('alert').first(), address).toContainText('Could not read your data');
  }
  await page.evaluate(() => dispatchEvent(new Event('mended')));
  await player.tap('Try again');
  await expect(page.getByRole('link', { name })).toBeVisible();
});
