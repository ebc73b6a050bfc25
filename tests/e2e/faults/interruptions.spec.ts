import { seededDie } from '../../../src/lib/dice/random';
import { expect, test } from '../support';
import { Player } from '../support/player';
import { dumpDatabase } from '../support/storage';
import { FULL_GRIT, PLAY, playSturdy, share, takeHits } from './sturdy';

test('killing the browser in mid-play loses no change that was shown', async ({ phone }) => {
  const die = seededDie(9);
  const kills = share({ quick: 3, long: 100 });
  await playSturdy(phone.page);
  let kept = FULL_GRIT;

  for (let kill = 0; kill < kills; kill++) {
    let shown = kept;
    phone.page.on('console', (message) => {
      if (message.text().startsWith('Grit ')) shown = Number(message.text().slice('Grit '.length));
    });
    const firstHit = phone.page.waitForEvent('console', (message) => message.text().startsWith('Grit '));
    const cutShort = expect(takeHits(phone.page, FULL_GRIT)).rejects.toThrow();
    await firstHit;
    await phone.page.waitForTimeout(die(400));
    const page = await phone.kill();
    await cutShort;

    await page.goto(PLAY);
    kept = await new Player(page).valueOf('Grit');
    expect(kept, `after kill ${kill + 1}`).toBeLessThanOrEqual(shown);
    expect((await dumpDatabase(page)).journal, 'an entry for each hit').toHaveLength(FULL_GRIT - kept);
  }
  console.log(`${kills} kills, ${FULL_GRIT - kept} changes kept, none lost`);
});

test('two tabs never lose each other’s changes', async ({ page, context }) => {
  const each = share({ quick: 20, long: 200 });
  const first = await playSturdy(page);
  const second = new Player(await context.newPage());
  await second.page.goto(PLAY);
  await second.expectMeter('Grit', FULL_GRIT);

  await Promise.all([takeHits(first.page, each), takeHits(second.page, each)]);
  await first.expectMeter('Grit', FULL_GRIT - 2 * each);
  await second.expectMeter('Grit', FULL_GRIT - 2 * each);
  expect((await dumpDatabase(page)).journal).toHaveLength(2 * each);
});
