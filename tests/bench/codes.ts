import type { Page } from '@playwright/test';
import { loadRulebook } from '../../src/lib/rules/load';
import { builtInRulebooks } from '../../src/lib/rules/sources';
import { draw } from '../../src/lib/share/drawing';
import { frameCount, toFrames } from '../../src/lib/share/frames';
import type { Parcel } from '../../src/lib/share/parcel';
import { packPayload } from '../../src/lib/share/payload';
import { fitCamera } from '../e2e/support/camera';
import { Phone, visitOnce } from '../e2e/support/phone';
import { recruit, veteran } from '../support/veteran';

// The size of a character's code, and how long the GM's screen takes to confirm it once the camera sees it.

const KINDS = [
  { name: 'new', make: recruit, sampled: 200, mostFrames: 1 },
  { name: 'level 5', make: veteran, sampled: 20, mostFrames: 2 }
];
const READS = 3;
const MOST_MS = 1000;

async function largestFirst(rulebook, { make, sampled }): Promise<Parcel[]> {
  const parcels = [];
  for (let seed = 1; seed <= sampled; seed++) {
    const copy = { character: make(rulebook, seed), revisions: { abcde: 999 } };
    parcels.push(await packPayload({ kind: 'characters', copies: [copy] }));
  }
  return parcels.sort((one, other) => other.body.length - one.body.length);
}

/** From the code's first showing to the character's line on screen, which follows its being saved. */
function timeReading(page: Page, parcel: Parcel): Promise<number> {
  return page.evaluate(async (pictures) => {
    const log = document.querySelector('[role=log]')!;
    await window.holdUp(pictures);
    const start = performance.now();
    await new Promise((read, fail) => {
      new MutationObserver(read).observe(log, { childList: true });
      setTimeout(fail, 20_000, new Error('The code was never read.'));
    });
    return performance.now() - start;
  }, toFrames(parcel).map(draw));
}

const phone = await Phone.start(await visitOnce());
const rows = [];
try {
  await fitCamera(phone.page);
  for (const data of builtInRulebooks) {
    const rulebook = await loadRulebook(data);
    for (const kind of KINDS) {
      const parcels = await largestFirst(rulebook, kind);
      await phone.page.goto('gm/');
      await phone.page.getByRole('button', { name: 'Scan players' }).click();
      await phone.page.waitForFunction(() => document.querySelector('video')?.videoWidth);
      const times = [];
      for (const parcel of parcels.slice(0, READS)) times.push(await timeReading(phone.page, parcel));
      await deleteParty(phone.page);

      const [frames, slowest] = [frameCount(parcels[0]), Math.round(Math.max(...times))];
      rows.push({
        rulebook: data.name,
        character: kind.name,
        'median bytes': parcels[kind.sampled / 2].body.length,
        'most bytes': parcels[0].body.length,
        frames,
        'slowest read, ms': slowest,
        target: frames <= kind.mostFrames && slowest <= MOST_MS ? 'met' : 'MISSED'
      });
    }
  }
} finally {
  await phone.discard();
}
console.table(rows);
if (rows.some(({ target }) => target !== 'met')) process.exitCode = 1;

async function deleteParty(page: Page): Promise<void> {
  for (const name of ['Done', 'Parties', 'Delete']) await page.getByRole('button', { name }).click();
  await page
    .getByRole('dialog', { name: /^Delete/ })
    .getByRole('button', { name: 'Delete' })
    .click();
  await page.getByText('Nobody at the table yet').waitFor();
}
