import { expect, expectUsable, test } from './support';
import { Author } from './support/author';
import { textOf } from './faults/written';

/** B/X's modifiers, by score. */
const modifierOf = (score) => [4, 6, 9, 13, 16, 18].filter((least) => score >= least).length - 3;

test('twelve house rules go into B/X in sixty taps, and a new character plays them', async ({ page }) => {
  const gm = new Author(page);
  await page.goto('rules/');

  await gm.within(60, async () => {
    await gm.tap('B/X');
    await gm.flip('Full hit points at level 1');
    await expect(gm.name).toHaveText('Our B/X');
    await gm.tap('Dice for scores', '4d6, drop the lowest');
    await gm.flip('Armour class: Descending, with THAC0');
    await gm.tap('Critical hits', 'The weapon’s maximum');
    await gm.tap('At 0 hit points', 'Knocked out');

    await gm.tap('Classes');
    await gm.flip('Cleric', 'Magic-user', 'Thief', 'Dwarf', 'Elf', 'Halfling');
    await gm.tap('Fighter', 'd12');
    await gm.retype('Name', 'Sellsword');
    await expectUsable(page);
    await gm.tap('Done', 'Done');

    await gm.find('shield');
    await gm.flip('Shields can be broken');
    await gm.find('luck points');
    await gm.flip('Luck points');
    await gm.find('wisdom');
    await gm.tap('The list of scores', 'Wisdom');
    await gm.retype('Name', 'Faith');
    await gm.tap('Done', 'Done');
    await gm.find('saves');
    await gm.tap('Saves');
    await gm.flip('Wands');
    await gm.tap(/^Spells/, 'Done');
    await gm.find('');
    await expectUsable(page);
    await gm.tap('Save and send');
  });
  await expect(page.getByRole('img', { name: 'QR code' })).toBeVisible();

  await gm.makeQuickly('Our B/X');
  const { base } = JSON.parse(await textOf(page, 'records')).find(({ value }) => value.levels).value;
  const hitPoints = 12 + modifierOf(base.con);
  await gm.expectMeter('Hit points', hitPoints);
  for (const words of ['Sellsword 1', 'FAI', 'THAC0', 'Luck'])
    await expect(page.locator('body')).toContainText(words);
  await expect(page.getByRole('button', { name: /Breath/ })).toBeVisible();
  await expect(page.getByRole('button', { name: /Wands/ })).toBeHidden();

  await gm.tap('Damage', String(hitPoints));
  await gm.expectMeter('Hit points', 0);
  await expect(page.getByRole('region', { name: 'Vitals' })).toContainText('Senseless');
});

test('a variant opens as a copy, and a class is added through the editor', async ({ page }) => {
  const gm = new Author(page);
  await page.goto('rules/?book=bx');
  await gm.tap('At 0 hit points');
  await expectUsable(page);
  await gm.tap('Edit a copy of Knocked out');
  await expect(gm.name).toHaveText('At 0 hit points, our way');
  await gm.tap('Done');
  await expect(
    page.getByRole('button', { name: 'At 0 hit points', exact: true })
  ).toHaveAccessibleDescription(/our way/);

  await gm.tap('Classes');
  await gm.flip('Bard');
  await gm.tap('Add a class');
  await gm.fill('Name', 'Goblin');
  await gm.tap('Write it');
  await expect(gm.name).toHaveText('Goblin');
  await page.goto('rules/?book=bx');
  await expect(page.getByRole('button', { name: 'Classes', exact: true })).toHaveAccessibleDescription(
    '9 of 24 Bard added'
  );
});
