import { test, type Page } from '@playwright/test';
import { loadRulebook } from '../../../src/lib/rules/load';
import { builtInRulebook } from '../../../src/lib/rules/sources';
import { quickCharacter } from '../../support/playing';
import { backupOf, restoreBackup } from '../support/backups';
import { Player } from '../support/player';

/* A character who can take any number of hits, so that lost Grit counts the changes that were kept. */

export const FULL_GRIT = 100_000;
export const PLAY = 'play/?id=sturdy';

export async function sturdyCharacter() {
  const character = quickCharacter(await loadRulebook(builtInRulebook('flesh-and-grit')));
  const pools = { ...character.pools, grit: FULL_GRIT };
  return { ...character, id: 'sturdy', pools, overrides: { 'grit.max': FULL_GRIT } };
}

export async function playSturdy(page: Page): Promise<Player> {
  await restoreBackup(page, backupOf([await sturdyCharacter()]));
  await page.goto(PLAY);
  const player = new Player(page);
  await player.expectMeter('Grit', FULL_GRIT);
  return player;
}

/** `npm test` runs the quick share, and `npm run test:faults` the long one. */
export function share({ quick, long }: { quick: number; long: number }): number {
  return test.info().config.metadata.long ? long : quick;
}

/** Taps Damage and 1 as fast as the screen answers, and logs each value of Grit that it is shown. */
export function takeHits(page: Page, count: number): Promise<void> {
  return page.evaluate(async (count) => {
    const button = (name) =>
      [...document.querySelectorAll('button')].find((each) => each.textContent.trim() === name);
    const grit = () => document.querySelector('[role=meter][aria-label=Grit]').ariaValueNow;
    const until = async (found) => {
      while (!found()) await new Promise((resolve) => setTimeout(resolve));
    };
    for (let hit = 0; hit < count; hit++) {
      const before = grit();
      button('Damage').click();
      await until(() => button('1'));
      button('1').click();
      await until(() => grit() !== before && !button('1'));
      console.info(`Grit ${grit()}`);
    }
  }, count);
}
