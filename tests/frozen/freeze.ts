// Freezes the current format: a real browser's database, the backup that the app makes of it, a code for
// each character, and the numbers on their sheets. Every later version must open them all.
import { existsSync, mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { expect } from '@playwright/test';
import { loadRulebook } from '../../src/lib/rules/load';
import { builtInRulebook } from '../../src/lib/rules/sources';
import { packPayload } from '../../src/lib/share/payload';
import { toText } from '../../src/lib/share/text';
import { currentFormat } from '../../src/lib/store/migrations';
import { backupOfRecords, restoreBackup, savedFile } from '../e2e/support/backups';
import { Phone, visitOnce } from '../e2e/support/phone';
import { Player } from '../e2e/support/player';
import { dumpDatabase } from '../e2e/support/storage';
import { campaign } from './campaign';
import { numbersOf } from './numbers';

const format = currentFormat();
const folder = `tests/fixtures/format-${format}`;

/** Plays on in the app, so that each character has a journal, and something to undo and to redo. */
async function playInTheBrowser(records) {
  const phone = await Phone.start(await visitOnce());
  try {
    const { page } = phone;
    const player = new Player(page);
    await restoreBackup(page, backupOfRecords(records));
    for (const { id } of records.character) {
      await page.goto(`play/?id=${id}`);
      await player.tap('Heal', '1', 'Heal', '2');
      await expect(player.lastAction).toContainText('Healed 2');
      await player.tap('Undo');
      await expect(player.lastAction).toContainText('Undid');
    }
    await page.goto('data/');
    await player.tap('Back up everything');
    return { backup: await savedFile(page), database: await dumpDatabase(page) };
  } finally {
    await phone.discard();
  }
}

if (existsSync(folder) && !process.argv.includes('--replace')) {
  throw new Error(`${folder} is frozen. Pass --replace only if that format has never been released.`);
}

const records = await campaign();
const { backup, database } = await playInTheBrowser(records);
const codes = {};
const numbers = {};
for (const { value: character, revisions } of database.records.filter(({ kind }) => kind === 'character')) {
  const own = records.rulebook.find(({ id }) => id === character.rulebook.id);
  const copies = [{ character, revisions }];
  codes[character.id] = toText(await packPayload({ kind: 'characters', copies, rulebook: own }));
  numbers[character.id] = numbersOf(
    await loadRulebook(own ?? builtInRulebook(character.rulebook.id)),
    character
  );
}

rmSync(folder, { recursive: true, force: true });
mkdirSync(folder, { recursive: true });
writeFileSync(`${folder}/backup.txt`, backup);
writeFileSync(`${folder}/database.json`, JSON.stringify(database));
writeFileSync(`${folder}/codes.json`, JSON.stringify(codes, null, 1));
writeFileSync(`${folder}/numbers.json`, JSON.stringify(numbers, null, 1));
console.log(`Froze ${Object.keys(numbers).length} characters in ${folder}`);
