import { execSync, spawn } from 'node:child_process';
import { expect, test } from '@playwright/test';
import { startSite } from '../support/site';

/* WebKit is driven through WebDriver, with Debian's packages: webkit2gtk-driver, xvfb, xauth and dbus. */

const PATIENCE = { timeout: 60_000 };

async function freePort(): Promise<number> {
  const site = await startSite();
  await site.stop();
  return site.port;
}

async function startWebKit() {
  execSync('command -v WebKitWebDriver || { echo "Install webkit2gtk-driver xvfb xauth dbus" >&2; exit 1; }');
  const port = await freePort();
  const driver = spawn('xvfb-run', ['-a', 'dbus-run-session', 'WebKitWebDriver', `--port=${port}`], {
    detached: true,
    stdio: 'ignore'
  });
  const quit = () => process.kill(-driver.pid);

  async function call(path, body) {
    const response = await fetch(
      `http://127.0.0.1:${port}${path}`,
      body && { method: 'POST', body: JSON.stringify(body) }
    );
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${path}: ${value.error} ${value.message}`);
    return value;
  }

  try {
    await expect(() => call('/status', undefined)).toPass(PATIENCE);
    const { sessionId, capabilities } = await call('/session', { capabilities: {} });
    console.log(`WebKitGTK ${capabilities.browserVersion}`);
    const command = (name, body = {}) => call(`/session/${sessionId}/${name}`, body);
    await command('timeouts', { implicit: PATIENCE.timeout });
    return {
      quit,
      command,
      evaluate: (expression) => command('execute/sync', { script: `return ${expression}`, args: [] }),
      async tap(words) {
        const xpath = `//button[normalize-space()="${words}"] | //label[contains(., "${words}")][input]`;
        const element = await command('element', { using: 'xpath', value: xpath });
        await command(`element/${Object.values(element)[0]}/click`);
      }
    };
  } catch (error) {
    quit();
    throw error;
  }
}

test('WebKit works offline, makes a character, takes damage and keeps it over a reload', async () => {
  const webKit = await startWebKit();
  const site = await startSite();
  const grit = () =>
    webKit.evaluate(`document.querySelector('[aria-label=Grit]')?.getAttribute('aria-valuenow')`);
  try {
    await webKit.command('url', { url: site.url });
    await expect.poll(() => webKit.evaluate('document.body.innerText'), PATIENCE).toContain('Ready offline');
    await site.stop();

    await webKit.command('url', { url: `${site.url}new/` });
    await webKit.tap('Flesh & Grit');
    await webKit.tap('Quick character');
    await expect.poll(grit, PATIENCE).toMatch(/^\d+$/);
    const hurt = String((await grit()) - 1);
    await webKit.tap('Damage');
    await webKit.tap('1');
    await expect.poll(grit, PATIENCE).toBe(hurt);

    await webKit.command('refresh');
    await expect.poll(grit, PATIENCE).toBe(hurt);
  } finally {
    webKit.quit();
    await site.stop();
  }
});
