import { readdirSync } from 'node:fs';
import { expect, expectUsable, test } from './support';
import { emptyProfile } from './support/phone';
import { Player } from './support/player';
import { startSite } from './support/site';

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

test('an address without its last slash opens offline too', async ({ page }) => {
  await page.goto('credits?from=a-link');
  await expect(page).toHaveURL(/credits\/\?from=a-link$/);
  await expect(page.getByText('Trevor Wilson')).toBeVisible();
  await expectUsable(page);
});

test('the browser finds the app installable, and its prompt is offered', async ({ page, context }) => {
  await page.goto('./');
  await page.getByRole('heading', { level: 1 }).waitFor();
  const devTools = await context.newCDPSession(page);
  expect(await devTools.send('Page.getInstallabilityErrors')).toEqual({ installabilityErrors: [] });
  await expect(page.getByRole('button', { name: 'Install' })).toBeVisible();
});

test('Safari on an iPhone is led to the Home Screen before the first character', async ({ page }) => {
  await page.addInitScript(() => Object.assign(navigator, { standalone: false }));
  await page.goto('./');
  await expect(page.getByText('Add Tankard to your Home Screen')).toBeVisible();
  await page.goto('data/');
  await expect(page.getByRole('heading', { name: 'From Safari to the Home Screen' })).toBeVisible();
});

test('an address without HTTPS says what it costs, and still plays', async ({ newPhone }) => {
  const site = await startSite();
  try {
    const profile = emptyProfile(site.url.replace('localhost', 'tankard.test'));
    const { page } = await newPhone(
      { args: ['--host-resolver-rules=MAP tankard.test 127.0.0.1', '--no-proxy-server'] },
      profile
    );
    await page.goto('./');
    await expect(page.getByText('This address has no HTTPS')).toBeVisible();
    await new Player(page).makeQuickly();
  } finally {
    await site.stop();
  }
});

test('index.html opens the character last played, and the icons outlive the change of address', async ({
  page
}) => {
  const player = new Player(page);
  await player.makeQuickly();
  await page.goto('index.html');
  await expect(player.meter('Grit')).toBeVisible();
  const found = await page
    .locator('link[rel=manifest], link[rel$=icon]')
    .evaluateAll((links: HTMLLinkElement[]) =>
      Promise.all(links.map(async ({ href }) => (await fetch(href)).ok))
    );
  expect(found).toEqual([true, true, true]);
});
