import type { Page } from '@playwright/test';
import { builtInRulebooks } from '../../../src/lib/rules/sources';
import { copyProfile, Phone, removeProfile, visitOnce } from '../../e2e/support/phone';
import { Player } from '../../e2e/support/player';

const CHARACTERS = 500;
const ENTRIES = 50_000;

/** A phone with the app cached and the server gone. */
export interface Install {
  name: string;
  phone: Phone;
  /** The address of each rulebook's character, by the rulebook's name. */
  sheets: Record<string, string>;
}

/** The rulebook of the character last played, whose journal is the long one in the large install. */
export const LAST_PLAYED = 'Commoners';

/** Runs `work` with a new install, which has a character for each rulebook, and the same grown large. */
export async function withInstalls(work: (installs: Install[]) => Promise<void>): Promise<void> {
  const maker = await Phone.start(await visitOnce());
  const sheets = await makeCharacters(maker.page);
  await maker.context.close();

  const installs: Install[] = [];
  try {
    for (const name of ['new', 'large']) {
      const phone = await Phone.start(copyProfile(maker.profile), { reducedMotion: 'no-preference' });
      installs.push({ name, phone, sheets });
      if (name === 'large') await grow(phone, sheets[LAST_PLAYED]);
    }
    await work(installs);
  } finally {
    for (const { phone } of installs) await phone.discard();
    removeProfile(maker.profile);
  }
}

async function makeCharacters(page: Page): Promise<Record<string, string>> {
  const player = new Player(page);
  const sheets = {};
  const names = builtInRulebooks.map(({ name }) => name);
  for (const name of [...names.filter((each) => each !== LAST_PLAYED), LAST_PLAYED]) {
    await player.makeQuickly(name);
    await player.tap(/^Attack with /);
    await player.lastAction.filter({ hasNotText: 'is ready' }).waitFor();
    sheets[name] = page.url();
  }
  return sheets;
}

/** Copies the rows of one character under other ids, and its last entry under other numbers. */
async function grow(phone: Phone, sheet: string): Promise<void> {
  await phone.page.goto('credits/');
  await phone.page.evaluate(
    async ({ id, characters, entries }) => {
      const opening = indexedDB.open('tankard');
      await new Promise((resolve) => (opening.onsuccess = resolve));
      const names = ['records', 'summaries', 'journal'];
      const transaction = opening.result.transaction(names, 'readwrite');
      const [records, summaries, journal] = names.map((name) => transaction.objectStore(name));
      const reads = [
        records.get(['character', id]),
        summaries.get(id),
        records.count(),
        journal.getAll(IDBKeyRange.bound([id, 0], [id, Infinity]))
      ];
      await new Promise((resolve) => (reads.at(-1).onsuccess = resolve));
      const [record, summary, count, written] = reads.map(({ result }) => result);

      for (let number = count; number < characters; number++) {
        const twin = { id: `twin-${number}`, name: `Twin ${number}` };
        records.put({ ...record, id: twin.id, value: { ...record.value, ...twin } });
        summaries.put({ ...summary, id: twin.id, value: { ...summary.value, ...twin } });
      }
      for (let number = written.length + 1; number <= entries; number++)
        journal.put({ ...written.at(-1), number, id: `entry-${number}` });
      await new Promise((resolve) => (transaction.oncomplete = resolve));
    },
    { id: new URL(sheet).searchParams.get('id'), characters: CHARACTERS, entries: ENTRIES }
  );
  await phone.restart();
}
