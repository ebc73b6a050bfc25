import { expect, expectUsable, test } from './support';
import { Author } from './support/author';
import { backupOfRecords, restoreBackup } from './support/backups';

test('a whole game is changed on the phone, and cannot be switched off or deleted', async ({ page }) => {
  const gm = new Author(page);
  await gm.startRulebook('Mice', 'A blank game');
  await expect(gm.toggle('Mice')).toBeHidden();
  await gm.tap('Change the game');
  await expect(page.getByRole('heading', { name: 'About the game' })).toBeVisible();
  await expect(page.getByRole('button', { name: 'Delete' })).toBeHidden();
  await gm.fill('Damage of bare hands', '1d');
  await expect(gm.field('Damage of bare hands')).toHaveAttribute('aria-invalid', 'true');
  await gm.fill('Damage of bare hands', '1d3');
  await expectUsable(page);

  await gm.part('Score', 'Whiskers', async () => {
    await expect(gm.field('A tap rolls')).toHaveValue('d20');
  });
  await page.getByText('Procedures').click();
  await gm.tap('Rolling scores', 'Roll 3d6 for each score');
  await gm.fill('Dice for each', '17');
  await gm.tap('Try it', 'Make a character');
  await expect(gm.question).toContainText('17 WHI');
  await gm.tap('Close', 'Done', 'Done');
  await gm.save(2);
  await gm.tap('Change the game');
  await expect(gm.field('Damage of bare hands')).toHaveValue('1d3');

  await gm.makeQuickly('Mice');
  await expect(page.getByRole('button', { name: '17 WHI' })).toBeVisible();
});

test('a rule’s edits outlast other changes to it, are printed, and can be deleted one by one', async ({
  page
}) => {
  const pack = {
    ...{ id: 'changes', name: 'Our changes', credit: 'By Ana, CC BY 4.0', parts: [] },
    changes: [{ kind: 'score', id: 'wis', name: 'Faith' }],
    remove: ['halfling', 'elf'].map((id) => ({ kind: 'class', id }))
  };
  const draft = { id: 'ours', revision: 0, name: 'Ours', game: 'bx', rules: [], settings: {}, packs: [pack] };
  await restoreBackup(page, backupOfRecords({ draft: [draft] }));
  await page.goto('rules/?book=ours');
  const gm = new Author(page);
  await gm.tap('Our changes');
  await gm.part('Counter', 'Grace', async () => {});
  await gm.tap(/^Delete: The class “Elf”/, 'Delete');
  await expectUsable(page);
  await gm.tap('Done', 'More', 'Print a handout');

  const handout = page.getByRole('main');
  await expect(handout).toContainText('The score “Wisdom” is called Faith.');
  await expect(handout).toContainText('The class “Halfling” is left out.');
  await expect(handout).toContainText('By Ana, CC BY 4.0');
  await expect(handout).not.toContainText('“Elf”');
});
