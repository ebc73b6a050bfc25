/* Each test simulates, in Chromium, what a phone is reported to do. None of it has been seen on a phone. */
import type { Page } from '@playwright/test';
import { expect, expectUsable, test } from './support';
import { fitCamera, holdUp, photograph } from './support/camera';
import { Player } from './support/player';

const CLIPBOARD = { permissions: ['clipboard-read', 'clipboard-write'] };

async function actAsIphone(page: Page, where: 'Safari' | 'Home Screen', version = '18_3'): Promise<void> {
  await page.addInitScript(
    (facts) => {
      for (const [name, value] of Object.entries(facts))
        Object.defineProperty(navigator, name, { value, configurable: true });
      navigator.wakeLock.request = async () => ({ release() {} }) as WakeLockSentinel;
    },
    {
      standalone: where === 'Home Screen',
      userAgent: `Mozilla/5.0 (iPhone; CPU iPhone OS ${version} like Mac OS X) AppleWebKit/605.1.15`
    }
  );
}

async function showNewCharacter(page: Page): Promise<string> {
  const player = new Player(page);
  await player.makeQuickly();
  const name = await player.name.innerText();
  await player.tap('Share');
  await page.getByRole('img', { name: 'QR code' }).waitFor();
  return name;
}

async function copied(page: Page, button: string): Promise<string> {
  await new Player(page).tap(button);
  await page.getByText(/ copied$/).waitFor();
  return page.evaluate(() => navigator.clipboard.readText());
}

test('a link that iOS opens in Safari gives a code for the Home Screen app', async ({ newPhone }) => {
  const [{ page: safari }, { page: app }] = [await newPhone(CLIPBOARD), await newPhone()];
  const name = await showNewCharacter(safari);
  const link = await copied(safari, 'Copy link');
  await actAsIphone(safari, 'Safari');
  await safari.goto(link);
  await expect(safari.getByText('This link opened in Safari')).toBeVisible();
  await expectUsable(safari);
  const code = await copied(safari, 'Copy code');
  await new Player(safari).tap('I play in Safari');
  await expect(safari.getByRole('heading', { name })).toBeVisible();

  await actAsIphone(app, 'Home Screen');
  await app.goto('scan/');
  await new Player(app).tap('Paste');
  await app.getByLabel('Link or text').fill(code);
  await new Player(app).tap('Read it', 'Play on this phone');
  await expect(app).toHaveURL(/play\//);
  await app.goto(link);
  await expect(app.getByText('the very same copy')).toBeVisible();
});

test('when iOS loses its storage for good, a reload is offered, and finds what was saved', async ({
  page
}) => {
  // Dexie keeps hold of these methods when it opens the database, so they are wrapped first.
  await page.addInitScript(() => {
    for (const [owner, name] of [
      [IDBDatabase.prototype, 'transaction'],
      [IDBFactory.prototype, 'open']
    ]) {
      const working = owner[name];
      owner[name] = function (...given) {
        if (window.isLost)
          throw new DOMException('Connection to Indexed Database server lost', 'UnknownError');
        return working.apply(this, given);
      };
    }
  });
  const player = new Player(page);
  await player.makeQuickly();
  const grit = await player.valueOf('Grit');
  await page.evaluate(() => (window.isLost = true));
  await player.tap('Damage', '1', 'Retry');
  await expect(page.getByText('The browser has lost its storage')).toBeVisible();
  await expect(page.getByRole('alert').filter({ hasText: 'Not saved' })).toBeVisible();
  await expectUsable(page);

  page.on('dialog', (leaving) => leaving.accept());
  await Promise.all([page.waitForEvent('load'), player.tap('Reload')]);
  await player.expectMeter('Grit', grit);
  await player.tap('Damage', '1');
  await player.expectMeter('Grit', grit - 1);
  await expect(page.getByText('The browser has lost its storage')).toBeHidden();
});

test('a table in Markdown is shared under an ending that Android’s Chrome allows', async ({ page }) => {
  await page.addInitScript(() => {
    navigator.canShare = () => true;
    navigator.share = async ({ files: [file] }) => {
      if (!/\.(txt|csv)$/.test(file.name) || !/^text\/(plain|csv)$/.test(file.type))
        throw new DOMException('Permission denied', 'NotAllowedError');
      sessionStorage.shared = await file.text();
    };
  });
  await page.goto('tables/');
  await page.getByRole('searchbox').fill('Reaction');
  await page.getByRole('link', { name: 'Reaction', exact: true }).first().click();
  await new Player(page).tap('More', /Markdown/, 'Share file');
  await expect(page.getByText('Shared as Reaction.md.txt')).toBeVisible();
  expect(await page.evaluate(() => sessionStorage.shared)).toMatch(/\|.*Hostile/);
});

test('a code that forced dark mode has inverted is read', async ({ page }) => {
  await fitCamera(page);
  const name = await showNewCharacter(page);
  await page.addStyleTag({ content: 'img { filter: invert(1) }' });
  const photos = await photograph(page);
  await page.goto('scan/');
  await holdUp(page, photos);
  await expect(page.getByRole('heading', { name })).toBeVisible();
});

test('beside a code, a Home Screen app says that the screen may dim, before iOS 18.4', async ({ page }) => {
  const hint = page.getByText('The screen may dim');
  await actAsIphone(page, 'Home Screen', '18_3_2');
  await showNewCharacter(page);
  await expect(hint).toBeVisible();

  await actAsIphone(page, 'Home Screen', '18_4');
  await page.reload();
  await page.getByRole('img', { name: 'QR code' }).waitFor();
  await expect(hint).toBeHidden();
});

test('on its side, a phone keeps every control clear of its notch', async ({ page, context }) => {
  const [width, inset] = [740, 47];
  await new Player(page).makeQuickly();
  await page.setViewportSize({ width, height: 360 });
  const devTools = await context.newCDPSession(page);
  for (const insets of [
    { left: inset, right: inset },
    { left: 0, right: inset }
  ]) {
    await devTools.send('Emulation.setSafeAreaInsetsOverride', { insets });
    const boxes = await page
      .locator('a:visible, button:visible')
      .evaluateAll((controls) => controls.map((control) => control.getBoundingClientRect().toJSON()));
    expect(Math.min(...boxes.map(({ left }) => left))).toBeGreaterThanOrEqual(insets.left);
    expect(Math.max(...boxes.map(({ right }) => right))).toBeLessThanOrEqual(width - insets.right);
  }
});
