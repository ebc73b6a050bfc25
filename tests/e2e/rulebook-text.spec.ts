import { readFileSync } from 'node:fs';
import { MANUAL } from '../support/pack-samples';
import { expect, expectUsable, test } from './support';
import { fitCamera, showCode } from './support/camera';
import { Player } from './support/player';

async function give(page, text, label = 'Import a rulebook') {
  await page
    .getByLabel(label)
    .setInputFiles({ name: 'lantern.yaml', mimeType: 'text/plain', buffer: Buffer.from(text) });
}

test('a game is imported, mended, played, edited, exported and passed on', async ({ page, newPhone }) => {
  const gm = new Player(page);
  await page.goto('rules/');
  await give(page, 'x'.repeat(6_000_000));
  await expect(page.getByRole('alert')).toContainText('at most 5 MB');

  await give(page, MANUAL.Lantern.replace('might / 2', 'mihgt / 2'));
  await expect(page.getByRole('alert')).toContainText(
    /Line 10.*no number called “mihgt”. Did you mean “might”/s
  );
  await expectUsable(page);
  await page.getByLabel('The text').fill(MANUAL.Lantern);
  await gm.tap('Read it', 'Accept');
  await expect(gm.name).toHaveText('Lantern');

  await gm.makeQuickly('Lantern');
  const [guard, blood] = [await gm.valueOf('Guard'), await gm.valueOf('Blood')];
  await gm.tap('Damage', '2');
  await expect(gm.meter('Guard')).not.toHaveAttribute('aria-valuenow', String(guard));

  const edited = MANUAL.Lantern.replace('might / 2', 'might / 2 + 10');
  await page.goto('rules/');
  await give(page, edited);
  await expect(gm.question).toContainText('revision 2');
  await gm.tap('Accept');
  await expect(gm.meter('Blood')).toHaveAttribute('aria-valuemax', String(blood + 10));

  await page.goto('rules/');
  await gm.tap('Lantern', 'More', 'Export as text');
  const [download] = await Promise.all([page.waitForEvent('download'), gm.tap('Save file')]);
  const exported = readFileSync(await download.path(), 'utf8');
  expect(exported).toContain('CC BY 4.0');
  await page.goto('rules/');
  await give(page, exported);
  await expect(gm.question).toContainText('This phone has it already');
  await gm.tap('Close', 'Lantern', 'Send');

  const player = new Player((await newPhone()).page);
  await fitCamera(player.page);
  await player.page.goto('scan/');
  await showCode(page, player.page);
  await player.tap('Accept');
  await expect(player.name).toHaveText('Lantern');
  await player.makeQuickly('Lantern');
  expect(await player.valueOf('Blood')).toBeGreaterThan(10);
});

test('house rules go into a copy of a built-in rulebook, and into a blank game', async ({ page }) => {
  const gm = new Player(page);
  await page.goto('rules/');
  await gm.tap('Paste text');
  await page.getByLabel('The text').fill(MANUAL['Heroic scores']);
  await gm.tap('Read it');
  await gm.question.getByRole('button', { name: 'Eremus', exact: true }).click();
  await gm.tap('Accept');
  await expect(gm.name).toHaveText('Our Eremus');

  await page.goto('rules/');
  await gm.tap('New rulebook', 'A blank game');
  await expect(gm.name).toHaveText('Our game');
  await give(page, 'name: Tough\nbonus tough: [hp.max +20]', 'Import rules');
  await gm.tap('Save rulebook');
  await expect(page.getByText('revision 2')).toBeVisible();
  await gm.makeQuickly('Our game');
  expect(await gm.valueOf('Hit points')).toBeGreaterThan(20);
});
