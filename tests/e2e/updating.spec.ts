import { readFileSync } from 'node:fs';
import { expect, test } from './support';
import { Player } from './support/player';
import { dumpDatabase, loadDump } from './support/storage';

const frozen = (name: string) => JSON.parse(readFileSync(`tests/fixtures/format-1/${name}`, 'utf8'));

test('a phone of format 1 opens whole and plays on, with its journals and without its undo history', async ({
  page
}) => {
  const player = new Player(page);
  const [database, numbers] = [frozen('database.json'), frozen('numbers.json')];
  await player.makeQuickly();
  await loadDump(page, database);

  for (const [id, { name, hp, flesh }] of Object.entries<Record<string, never>>(numbers)) {
    await page.goto(`play/?id=${id}`);
    await expect(player.name).toHaveText(name);
    await player.expectMeter(flesh ? 'Flesh' : 'Hit points', (flesh ?? hp)[0]);
  }

  await page.goto('play/?id=of-flesh-and-grit');
  await player.expectMeter('Grit', 7);
  await expect(page.getByRole('button', { name: /^(Undo|Redo)/, disabled: false })).toHaveCount(0);
  await player.tap('More', /^Lose a level/);
  await expect(player.lastAction).toContainText('Back to Specialist 1');
  await expect(player.lastAction).toContainText('Will 5 → 4');
  await player.expectMeter('Grit', 6);
  await player.tap('Undo');
  await player.expectMeter('Grit', 7);
  await player.tap('More', /^Set XP/, '5', '0', 'Done');
  await expect(player.lastAction).toContainText('XP set to 50');

  await page.goto('journal/?id=of-flesh-and-grit');
  await expect(page.getByText('Healed 1').first()).toBeVisible();
  await expect(page.getByText('Back to Specialist 1').first()).toBeVisible();
  await page.goto('gm/');
  await expect(page.getByText('Garrow').first()).toBeVisible();

  const { records, bin } = await dumpDatabase(page);
  const played = ({ id }: Record<string, unknown>) => id === 'of-flesh-and-grit';
  expect(records!.find(played)).toMatchObject({ format: 2, value: { xp: 50, base: { wis: 4 } } });
  expect(bin).toMatchObject([{ reason: 'migrated', bundle: { record: database.records.find(played) } }]);
});
