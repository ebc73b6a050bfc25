import { readFile } from 'node:fs/promises';
import { expect, expectUsable, test } from './support';
import { Player } from './support/player';

const button = (page, name) => page.getByRole('button', { name, exact: true });
const litRow = (page) => page.getByRole('list', { name: 'Rows' }).locator('[aria-current]');

async function paste(page, text) {
  await page.goto('tables/import/');
  await page.getByLabel('Paste a table').fill(text);
}

test('finds a table that was never opened, rolls it, and keeps it first', async ({ page }) => {
  await page.goto('tables/');
  await expect(page.getByRole('link', { name: 'Wounds, slashing' })).toBeVisible();
  await page.getByRole('searchbox').fill('SLÁSHING wounds');
  await expectUsable(page);
  await page.getByRole('link', { name: 'Wounds, slashing' }).click();

  await button(page, 'Roll').click();
  await expect(page.getByRole('status')).toContainText(await litRow(page).locator('strong').innerText());
  await button(page, 'Enter my roll').click();
  await button(page, '3').click();
  await expect(page.getByRole('status')).toContainText('Cut hamstring');
  await expect(litRow(page)).toContainText('16.7%');
  await expectUsable(page);

  await button(page, 'Favourite').click();
  await expect(button(page, 'Favourite')).toHaveAttribute('aria-pressed', 'true');
  await page.goto('tables/');
  await expect(page.getByRole('heading', { level: 2 }).first()).toHaveText('Favourites');
  await expect(page.getByRole('main').getByRole('link').first()).toHaveAccessibleName('Wounds, slashing');
});

test('applies a row to the character and undoes it, and the tray knows its stats', async ({ page }) => {
  await new Player(page).makeQuickly('Flesh & Grit');

  const armourClass = async () => {
    await page.getByRole('link', { name: 'Tables', exact: true }).click();
    await page.getByRole('link', { name: 'Dice tray' }).click();
    await page.getByLabel('Formula').fill('ac');
    await expect(page.getByText(/ has ac /)).toBeVisible();
    await button(page, 'Roll').click();
    return parseInt(await page.getByRole('status').innerText());
  };
  const wound = async () => {
    await page.getByRole('link', { name: 'Tables', exact: true }).click();
    await page.getByRole('link', { name: 'Wounds, slashing' }).click();
    await page.getByRole('button', { name: /Opened shoulder/ }).click();
    await page.getByRole('button', { name: /^Apply to/ }).click();
    await expect(button(page, 'Undo')).toBeEnabled();
  };

  const unhurt = await armourClass();
  await wound();
  await button(page, 'Undo').click();
  await expect(page.getByText('Undid: Wounds, slashing')).toBeVisible();
  expect(await armourClass()).toBe(unhurt);
  await wound();
  expect(await armourClass()).toBe(unhurt - 2);
});

test('imports a misprinted table, mends it, and exports what it can import', async ({ page }) => {
  await paste(page, 'Ford\nd6 Result\n1-3 <b>Bold</b> bandit\n3-4 =2d6 geese\n6 Toll');
  await expect(page.getByText('No row for 5. More than one row for 3')).toBeVisible();
  await expectUsable(page);
  await button(page, 'Mend').click();
  await button(page, 'Save table').click();

  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Ford');
  await page.getByRole('button', { name: /bandit/ }).click();
  await expect(page.getByRole('status')).toContainText('<b>Bold</b> bandit');
  await page.getByRole('button', { name: /geese/ }).click();
  await expect(page.getByRole('status')).toContainText(/=\d+ geese/);

  await button(page, 'More').click();
  await button(page, 'Export as CSV').click();
  const [download] = await Promise.all([page.waitForEvent('download'), button(page, 'Save file').click()]);
  const csv = await readFile(await download.path(), 'utf8');
  expect(csv).toContain(`4–5,"'=[[2d6]] geese"`);

  await page.goto('tables/import/');
  await button(page, 'Open a file').waitFor();
  const file = { name: 'ford.txt', mimeType: 'text/plain', buffer: Buffer.from(csv, 'utf16le') };
  await page.locator('input[type=file]').setInputFiles(file);
  await expect(page.getByRole('region', { name: 'Ford' })).toContainText('d6 · 3 rows');
});

test('chains tables, refuses a circle, and draws without replacement', async ({ page }) => {
  await paste(page, '# Road\n- Pedlar\n# Wares\n- Pins\n- Salt');
  await page.getByRole('button', { name: /^Road/ }).click();
  await page.getByRole('button', { name: /Pedlar/ }).click();
  await page.getByLabel('Then roll on').selectOption('Wares');
  await expectUsable(page);
  await button(page, 'Save row').click();
  await button(page, 'Save 2 tables').click();

  await page.getByRole('link', { name: 'Wares', exact: true }).click();
  await button(page, 'More').click();
  await page.getByRole('link', { name: 'Edit' }).click();
  await page.getByRole('button', { name: /Pins/ }).click();
  await page.getByLabel('Then roll on').selectOption('Road');
  await button(page, 'Save row').click();
  await expect(page.getByRole('alert')).toContainText('circle: “Wares” → “Road” → “Wares”');
  await page.keyboard.press('Escape');
  await page.getByText('and how it is rolled').click();
  await page.getByLabel('A roll').selectOption('Draws a card, which stays out');
  await button(page, 'Done').click();

  await button(page, 'Roll').click();
  await expect(page.getByText('1 card left')).toBeVisible();
  const first = (await page.getByRole('status').innerText()).includes('Pins') ? 'Pins' : 'Salt';
  await page.getByRole('link', { name: 'Tables', exact: true }).click();
  await page.getByRole('link', { name: 'Road', exact: true }).click();
  await button(page, 'Roll').click();
  await expect(page.getByRole('status')).toContainText(first === 'Pins' ? 'Salt' : 'Pins');
  await button(page, 'Roll').click();
  await expect(page.getByRole('alert')).toContainText('Every card of “Wares” has been drawn');
});

test('a table gains a column, rolls for each, and lends one to a sentence', async ({ page }) => {
  async function addRow(words) {
    await button(page, 'Add a row').click();
    for (const [label, text] of Object.entries(words))
      await page.getByRole('dialog').getByLabel(label, { exact: true }).fill(text);
  }
  await page.goto('tables/edit/');
  await page.getByLabel('Name').fill('Folk');
  await page.getByLabel('Die', { exact: true }).fill('d1');
  await page.getByText('and how it is rolled').click();
  await button(page, 'Add a column').click();
  await page.getByLabel('Column 2', { exact: true }).fill('Trade');
  await page.getByLabel('A roll').selectOption('Is made once for each column');
  await addRow({ Result: 'Odo', Trade: 'cooper' });
  await expectUsable(page);
  for (const key of ['Save row', 'Done', 'Roll']) await button(page, key).click();
  await expect(page.getByRole('status')).toContainText(/Odo\s*Result.*cooper\s*Trade/s);

  await page.goto('tables/edit/');
  await addRow({ Roll: '1-6', Text: 'A lost' });
  await page.getByLabel('Fill in words from').selectOption('Folk: Trade');
  for (const key of ['Save row', 'Done', 'Roll']) await button(page, key).click();
  await expect(page.getByRole('status')).toContainText('A lost cooper');
});

test('a table of 10,000 rows draws only those near the screen', async ({ page }) => {
  await page.goto('tables/import/');
  await button(page, 'Open a file').waitFor();
  const rows = Array.from({ length: 10_000 }, (_, index) => `${index + 1},Name ${index + 1}`);
  const file = { name: 'Names.csv', mimeType: 'text/csv', buffer: Buffer.from(rows.join('\n')) };
  await page.locator('input[type=file]').setInputFiles(file);
  await button(page, 'Save table').click();
  await button(page, 'Roll').click();
  await expect(litRow(page)).toBeInViewport();
  expect(await page.getByRole('listitem').count()).toBeLessThan(400);
});

test('the dice tray builds a formula by taps, reads it back, and takes real dice', async ({ page }) => {
  await page.goto('dice/');
  for (const key of ['d6', 'd6', '+1', 'Favourite', 'Enter my roll', '2', '6'])
    await button(page, key).click();
  await expect(page.getByRole('status')).toContainText('9');
  await expect(page.getByText('Read as 2d6+1. From 3 to 13, averaging 8.')).toBeVisible();
  await expectUsable(page);

  await page.reload();
  await expect(button(page, '2d6+1')).toBeVisible();
  await page.getByLabel('Formula').fill('2dF');
  for (const key of ['Enter my roll', '−', '0']) await button(page, key).click();
  await expect(page.getByRole('status')).toContainText(/^\s*−1\s*2dF/);
  await page.getByLabel('Formula').fill('2000d6');
  await expect(page.getByText('at most 1,000 dice')).toBeVisible();
});

test('a search with many matches shows more as its end comes into view', async ({ page }) => {
  await page.goto('tables/');
  await page.getByRole('searchbox').fill('spell');
  const matches = parseInt(await page.getByText(/^\d+ matches$/).innerText());
  const rows = page.getByRole('main').getByRole('listitem');
  expect(await rows.count()).toBeLessThan(matches);
  await expect
    .poll(
      async () => {
        await page.evaluate(() => scrollTo(0, document.body.scrollHeight));
        return rows.count();
      },
      { intervals: [50] }
    )
    .toBe(matches);
});
