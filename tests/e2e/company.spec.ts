import { plainMember } from '../support/fighting';
import { rulebookFor } from '../support/rulebooks';
import { expect, expectUsable, test } from './support';
import { backupOf, restoreBackup, savedFile } from './support/backups';
import { Player } from './support/player';

test('a band’s Undo outlasts a reload, and the living take the gear of the dead', async ({ page }) => {
  const player = new Player(page);
  await player.makeQuickly('Terminus');
  const first = await player.name.innerText();
  await player.tap('All together', `Hurt ${first}`, '20', 'To the graveyard');
  await expect(page.getByText('3 of 4 alive')).toBeVisible();
  await player.tap(/: (Attack|Shoot) /);
  await expect(player.lastAction).not.toContainText(first);
  await page.reload();
  await player.tap('Undo');
  await expect(player.lastAction).toContainText('Undid');
  await expect(page.getByText('3 of 4 alive')).toBeVisible();

  await player.tap(`Pass gear from ${first}`, 'Everything');
  await expectUsable(page);
  await player.tap(/^Hand to /);
  await expect(page.getByRole('button', { name: `Pass gear from ${first}` })).toBeHidden();
  await player.tap('Undo');
  await expect(page.getByRole('button', { name: `Pass gear from ${first}` })).toBeVisible();
});

test('a photo is made small, and stands with the description on Play and on paper', async ({ page }) => {
  const player = new Player(page);
  await player.makeQuickly('B/X');
  await player.tap(/^About /);
  const file = page.locator('input[type=file]');
  await file.setInputFiles({ name: 'notes.png', mimeType: 'image/png', buffer: Buffer.from('No picture') });
  await expect(page.getByRole('alert')).toContainText('no picture');
  await file.setInputFiles({ name: 'me.png', mimeType: 'image/png', buffer: await page.screenshot() });
  await expect(player.question.locator('img')).toHaveJSProperty('naturalWidth', 256);
  await page.getByLabel('Description').fill('Grey braids');
  await player.tap('Lawful', 'Emblem');
  await expectUsable(page);
  await player.tap('Save');
  await expect(page.getByRole('banner')).toContainText('Lawful');

  await page.reload();
  await expect(page.getByRole('banner').locator('img')).toBeVisible();
  await player.tap('More', 'Print');
  await expect(page.getByRole('article')).toContainText('Grey braids');
  await expect(page.getByRole('article').locator('img')).toBeVisible();
});

test('a character on the phone is taken on, serves through a reload and a backup, and Undo sets them free', async ({
  page,
  newPhone
}) => {
  const rulebook = await rulebookFor('bx');
  await restoreBackup(page, backupOf(['Hild', 'Wat'].map((name) => plainMember(rulebook, name))));
  const player = new Player(page);
  await page.goto('play/?id=hild');
  await player.tap('Choose who serves');
  await expectUsable(page);
  await player.tap('Wat');
  await expect(page.getByRole('region', { name: 'Retainers' })).toContainText('Wat');

  await page.goto('print/?id=hild');
  await expect(page.getByRole('article').first()).toContainText('Wat');
  await page.goto('data/');
  await player.tap('Back up everything');
  const other = (await newPhone()).page;
  await restoreBackup(other, await savedFile(page));
  await other.goto('play/?id=hild');
  await expect(other.getByRole('region', { name: 'Retainers' })).toContainText('Wat');

  await page.goto('play/?id=hild');
  await player.tap('Undo');
  await expect(page.getByRole('region', { name: 'Retainers' })).toBeHidden();
});

test('a retainer is made step by step through a reload, and past the limit nothing is asked', async ({
  page
}) => {
  const hild = plainMember(await rulebookFor('bx'), 'Hild', { overrides: { retainers: 1 } });
  await restoreBackup(page, backupOf([hild]));
  const player = new Player(page);
  await page.goto('play/?id=hild');
  await player.tap('Choose who serves', 'Step by step');
  await player.tap(/^Fighter/);
  await expect(player.question).toContainText('Make a character');
  await expectUsable(page);
  await page.reload();
  await player.tap('Buy the kit');
  await page.getByRole('textbox').fill('Wat');
  await player.tap('Done');
  await expect(player.lastAction).toContainText('Hired Wat');
  await expect(player.lastAction).toContainText('Fighter');
  await expect(page.getByRole('region', { name: 'Retainers' })).toBeVisible();

  await player.tap('Choose who serves', 'Copy a paper sheet');
  await expect(page.getByText('Hild can lead 1 retainer at most')).toBeVisible();
  await player.tap('Undo');
  await expect(page.getByRole('region', { name: 'Retainers' })).toBeHidden();
});

test('parting with one of a band, and a new recruit, are told and undone on the band’s page', async ({
  page
}) => {
  const player = new Player(page);
  await player.makeQuickly('Terminus');
  const first = await player.name.innerText();
  await player.tap('All together', 'Recruit', `Part with ${first}`, 'Close');
  await expect(player.lastAction).toHaveText(`${first} left the band`);
  await expect(page.getByText('3 of 3 alive')).toBeVisible();
  await player.tap('Undo');
  await expect(page.getByText('4 of 4 alive')).toBeVisible();
  await player.tap('Recruit', 'A new recruit');
  await expect(page.getByText('5 of 5 alive')).toBeVisible();
  await player.tap('Undo');
  await expect(page.getByText('4 of 4 alive')).toBeVisible();
});

test('a question that is answered in one tab closes in the other', async ({ page }) => {
  await restoreBackup(page, backupOf([plainMember(await rulebookFor('bx'), 'Hild')]));
  const [player, other] = [new Player(page), new Player(await page.context().newPage())];
  await page.goto('play/?id=hild');
  await player.tap('More', 'Award XP');
  await expect(player.question).toContainText('XP');
  await expect(page.getByRole('button', { name: 'Done' })).toBeVisible();
  await other.page.goto(page.url());
  await expect(other.question).toBeVisible();
  await player.tap('7', 'Done');
  await expect(other.question).toBeHidden();
  await expect(other.page.getByRole('alert')).toContainText('answered in another tab');
  await expect(other.lastAction).toContainText('Gained 7 XP');
});
