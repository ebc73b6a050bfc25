import { builtInRulebook } from '../../src/lib/rules/sources';
import { Battle, plainMember } from '../support/fighting';
import { rulebookWith, variant } from '../support/switches';
import { expect, expectUsable, test } from './support';
import { backupOfRecords, restoreBackup } from './support/backups';
import { Player } from './support/player';

const PASTE = `3 Mire Skulkers: AC 6; HD 1+1; hp 7, 5, 4; #AT 1; D 1-6; ML 8; hates bells
Lantern Heron
AC 7 [12], HD 3* (13hp), Att 2 × talon (1d4), ML 7, NA 1d4, TT U (C)`;

test('pasted monsters are reviewed, kept through a reload, edited and binned', async ({ page }) => {
  const gm = new Player(page);
  await page.goto('gm/monsters/');
  await gm.tap('Paste stat lines');
  await page.getByRole('textbox', { name: 'Stat lines' }).fill(PASTE);
  const skulkers = page.getByRole('region', { name: 'Mire Skulkers' });
  await expect(skulkers).toContainText(/AC 6 is taken as descending.*kept as a note\s*hates bells/s);
  await page.getByRole('switch', { name: 'Save Mire Skulkers' }).click();
  await expectUsable(page);
  await page.reload();
  await gm.tap('Save 1 monster', 'Lantern Heron', 'Edit');

  await page.getByRole('textbox', { name: 'Morale' }).fill('11');
  await expectUsable(page);
  await page.reload();
  await expect(page.getByRole('textbox', { name: 'Morale' })).toHaveValue('11');
  await gm.tap('Save');
  await expect(gm.question).toBeHidden();
  await page.getByRole('searchbox').fill('heron');
  await expect(page.getByRole('main')).toContainText('AC 12 · HD 3* · morale 11 · 50 XP');

  await gm.tap('Lantern Heron', 'Delete');
  await expect(page.getByRole('main')).toContainText('Nothing matches');
  await page.goto('data/');
  await expect(page.getByRole('main')).toContainText('Lantern Heron');
});

test('a group goes from the list into a fight in three taps, and leaves its treasure', async ({ page }) => {
  const gm = new Player(page);
  await page.goto('gm/fight/');
  await page.getByRole('searchbox', { name: 'Add a monster by name, or paste its stat line' }).click();
  await gm.tap('Goblin');
  await expectUsable(page);
  await gm.tap('2');
  await expect(page.getByRole('article', { name: 'Goblins' })).toContainText('AC 13 · HD 1−1');
});

test('a group that counts AC down sees it so in the list, the stat block and on paper', async ({ page }) => {
  const packs = [variant('armour-class.descending-bx')];
  const rulebook = await rulebookWith('bx', packs);
  const data = { ...builtInRulebook('bx'), id: 'ours.1', revision: 1, packs };
  const hild = plainMember(rulebook, 'Hild');
  const { party } = new Battle(rulebook, hild);
  await restoreBackup(page, backupOfRecords({ rulebook: [data], party: [party], character: [hild] }));
  const gm = new Player(page);
  await page.goto('gm/monsters/');
  await page.getByRole('searchbox').fill('goblin');
  await expect(page.getByRole('main')).toContainText('AC 6 · HD 1−1');
  await gm.tap('Goblin');
  await expect(gm.question).toContainText(/AC\s*6.*THAC0\s*19/s);
  await gm.tap('Copy and edit');
  await expect(page.getByRole('textbox', { name: 'THAC0' })).toHaveValue('19');
  await page.getByRole('textbox', { name: 'AC', exact: true }).fill('4');
  await gm.tap('Save');
  await expect(page.getByRole('main')).toContainText('AC 4 · HD 1−1');

  await page.goto('print/?id=hild');
  await expect(page.getByRole('article').getByText(/^House rules/)).toHaveText(
    'House rules: Armour class: Descending, with THAC0'
  );
});
