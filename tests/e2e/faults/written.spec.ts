import { seededDie } from '../../../src/lib/dice/random';
import { expect, test } from '../support';
import { Author } from '../support/author';
import { failWrite, FAULTS } from '../support/storage';
import { share } from './sturdy';
import { draft, expectStored, party, start, table, textOf, type Written } from './written';

async function write(written: Written, author: Author, words: string): Promise<void> {
  await written.begin(author, words);
  await written.add(author);
}

/** Runs in the page. It hears nothing of other tabs, as when a phone has frozen it. */
function deafen(): void {
  Object.defineProperty(BroadcastChannel.prototype, 'onmessage', { set() {} });
}

for (const written of [draft, table, party]) {
  const { kind, address } = written;

  test(`two tabs keep all that each writes in one ${kind}`, async ({ page, context }) => {
    const each = share({ quick: 3, long: 20 });
    const first = await start(page, written);
    const second = new Author(await context.newPage());
    await second.page.addInitScript(deafen);
    await second.page.goto(address);

    const lines = (tab: string) => Array.from({ length: each }, (_, count) => `${tab} ${count} of them`);
    const writeAll = async (author: Author, tab: string) => {
      for (const words of lines(tab)) await write(written, author, words);
    };
    await Promise.all([writeAll(first, 'First'), writeAll(second, 'Second')]);
    await written.type(second, 'Typed last');
    await expectStored(page, 'records', 'Typed last');
    for (const words of [...lines('First'), ...lines('Second')])
      await expect(page.getByText(words).first()).toBeVisible();
  });

  test(`killing the browser loses nothing written in a ${kind}`, async ({ phone }) => {
    const die = seededDie(9);
    const kills = share({ quick: 1, long: 10 });
    const added: string[] = [];
    await start(phone.page, written);

    for (let kill = 0; kill < kills; kill++) {
      const author = new Author(phone.page);
      const writeNext = async () => {
        const words = `Number ${added.length} of life ${kill}`;
        await write(written, author, words);
        added.push(words);
      };
      await writeNext();
      const cutShort = expect(
        (async () => {
          for (;;) await writeNext();
        })()
      ).rejects.toThrow();
      await phone.page.waitForTimeout(die(1000));
      const page = await phone.kill();
      await cutShort;
      await page.goto(address);
      const stored = await textOf(page, 'records');
      expect(added.filter((words) => !stored.includes(words))).toEqual([]);
    }
    console.log(`${kind}: ${kills} kills, ${added.length} changes kept, none lost`);
  });

  test(`a failure at each write of a ${kind}`, async ({ page }) => {
    const author = await start(page, written);
    const notSaved = page.getByRole('alert').filter({ hasText: 'Not saved' });
    const faultsPerWrite = share({ quick: 1, long: FAULTS.length });
    for (let round = 1; ; round++) {
      const words = `Round ${round} of typing`;
      await page.goto(address);
      const before = await textOf(page, 'records');
      const fault = await failWrite(page, Math.ceil(round / faultsPerWrite), FAULTS[round % FAULTS.length]);
      await written.type(author, words);
      await expect
        .poll(async () => (await notSaved.isVisible()) || (await textOf(page, 'records')).includes(words))
        .toBe(true);
      await fault.lift();
      if (!(await fault.met())) {
        console.log(`${kind}: ${round - 1} failures injected`);
        return expect(round).toBeGreaterThan(1);
      }

      expect(await textOf(page, 'records')).toBe(before);
      // The change outlives the page that it was made on.
      if (await author.question.isVisible()) await author.tap('Close');
      await author.tap('Back', 'Retry');
      await expectStored(page, 'records', words);
      await expect(notSaved).toBeHidden();
    }
  });
}

test('a row whose write fails outlives even a reload', async ({ page }) => {
  const author = await start(page, table);
  await table.begin(author, 'Pedlar');
  await expectStored(page, 'settings', 'Pedlar');
  await page.evaluate(() => {
    const { put } = IDBObjectStore.prototype;
    IDBObjectStore.prototype.put = function (...args) {
      if (this.name === 'records') throw new DOMException('Full', 'QuotaExceededError');
      return put.apply(this, args);
    };
  });
  await table.add(author);
  await expect(page.getByRole('alert')).toContainText('Not saved');
  page.on('dialog', (dialog) => dialog.accept());
  await page.reload();
  await expectStored(page, 'records', 'Pedlar');
});

test('Undo in a table leaves the rows of another tab', async ({ page, context }) => {
  const first = await start(page, table);
  const second = new Author(await context.newPage());
  await second.page.goto(table.address);
  await write(table, first, 'Pedlar');
  await write(table, second, 'Toll');
  await expect(page.getByText('Toll')).toBeVisible();
  await first.tap('Undo');
  await expect(second.page.getByText('Pedlar')).toBeHidden();
  await expect(second.page.getByText('Toll')).toBeVisible();
});

test('a revision saved in one tab keeps the rules that another tab saved', async ({ page, context }) => {
  const first = await start(page, draft);
  await first.save(1);
  const second = new Author(await context.newPage());
  await second.page.goto(page.url());
  await write(draft, first, 'Stress');
  await first.save(2);
  await expect(second.page.getByText('Revision 2 is on this phone')).toBeVisible();
  await write(draft, second, 'Hunger');
  await second.save(3);
  for (const rule of ['Luck', 'Stress', 'Hunger']) await expect(second.toggle(rule)).toBeChecked();
});
