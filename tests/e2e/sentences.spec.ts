import { expect, expectUsable, test } from './support';
import { Author } from './support/author';

test('Corruption is written in at most 20 taps, is tried below, and is the same rule as text', async ({
  page
}) => {
  const gm = new Author(page);
  await gm.startRulebook('Sunday rules', 'B/X');
  gm.taps = 0;
  /** A list takes one tap to open and one to pick. */
  async function pick(label: string, option: string): Promise<void> {
    await gm.pick(label, option);
    gm.taps += 2;
  }

  await gm.tap('Write a rule');
  await gm.fill('Name of a new rule', 'Corruption');
  await gm.tap('Start from nothing', 'Add a sentence', 'Stages that worsen');
  await pick('Who has it', 'Casters');
  await gm.fill('Stage’s name', 'Marked');
  await pick('Applies to', 'Reaction');
  await gm.tap('Add a stage');
  await gm.fill('Stage’s name', 'Twisted');
  await gm.fill('Value', '-2');
  await pick('Applies to', 'Charisma');
  await gm.tap('Add a sentence', 'When…, save or suffer');
  await pick('When', 'When a spell fails');
  await pick('Add a step on failure', 'Roll on a new table');
  await gm.fill('Table’s name', 'Mutations');
  await gm.fill('Rows of Mutations', 'Scales\nA third eye');
  await expect(page.getByRole('region', { name: 'Trial' })).toContainText('Spells');
  await expectUsable(page);
  await gm.tap('Done');
  expect(gm.taps).toBeLessThanOrEqual(20);

  await gm.tap('Corruption', 'Text');
  const text = await gm.field('The rule as text').inputValue();
  expect(text).toMatch(/for: casters[^]*Marked[^]*reaction -1[^]*Twisted[^]*cha -2/);
  expect(text).toMatch(
    /when: failed-spell[^]*test save.spells[^]*else:\s+- climb corruption\s+- table \S+[^]*A third eye/
  );
  await gm.fill('The rule as text', text.replace('climb corruption', 'climb coruption'));
  await gm.tap('Use this text');
  await expect(page.getByText('Did you mean “corruption”?')).toBeVisible();
  await gm.fill('The rule as text', text.replace('cha -2', 'cha -3'));
  await gm.tap('Use this text');
  await expect(gm.field('Value')).toHaveValue('-3');

  await gm.tap('Done');
  await gm.save(1);
  await gm.tap('More', 'Print a handout');
  await expect(page.getByRole('main').getByRole('table', { name: 'Mutations' })).toContainText('A third eye');
  await expect(page.getByRole('main').getByRole('img', { name: 'QR code 1' })).toBeVisible();
});
