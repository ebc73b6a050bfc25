import { characterFrom } from '../examples/runner/pc';
import { rulebookFor } from '../support/rulebooks';
import { expect, expectUsable, test } from './support';
import { backupOf, restoreBackup } from './support/backups';
import { Player } from './support/player';

test('a cleric is told to prepare, prepares across a reload, and casts on one weapon', async ({ page }) => {
  const pc = { class: 'cleric', wis: 12, domains: ['war', 'healing'], gear: ['heavy-mace', 'dagger'] };
  const cleric = characterFrom(await rulebookFor('commoners'), pc);
  const player = new Player(page);
  await restoreBackup(page, backupOf([cleric]));
  await page.goto(`play/?id=${cleric.id}`);

  await player.tap('Prepare spells');
  await expect(player.question).toContainText('3 slots left');
  await expectUsable(page);
  await player.tap('Spend for me');
  await expect(player.question).toContainText('2 slots left');
  await page.reload();
  await expect(player.question).toContainText('2 slots left');
  await player.tap('Done');
  await player.tap(/^Magic Weapon/);
  await expect(player.lastAction).toContainText('15 minutes pass');
  await expect(page.getByText('Spells to prepare')).toBeHidden();

  await player.tap('Magic');
  await player.tap('Prepare: Bless');
  await player.tap('Cast Magic Weapon');
  await player.tap('Dagger');
  await expect(player.lastAction).toContainText('Magic Weapon is on Dagger');
  await expect(page.getByRole('button', { name: 'Magic Weapon · Dagger · 10 rounds' })).toBeVisible();
});
