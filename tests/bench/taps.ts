import type { Page } from '@playwright/test';
import { LAST_PLAYED, withInstalls, type Install } from './support/installs';
import { median, MOST_GROWTH, percentile, report, rounded, slowTab, timed } from './support/measuring';

// From a tap on the Play screen to its result, saved and painted.

const OPENINGS = 2;
const ROUNDS = 6;
const MOST_MS = 100;
/** Between taps, so that one's animation is not charged to the next. */
const PAUSE_MS = 400;
/** How long a finger stays on the glass. */
const PRESS_MS = 80;

const ROLL_DAMAGE = /^Roll .* for /;
/** Of each list of buttons, the last is timed. */
const ROUND = [[/^Attack with /], [ROLL_DAMAGE], ['Heal', '1'], ['Undo']];

async function timeTaps(page: Page, names: (string | RegExp)[]): Promise<number> {
  const press = async (name) => {
    const box = await page.getByRole('button', { name, exact: true }).first().boundingBox();
    await page.waitForTimeout(PAUSE_MS);
    return () => page.mouse.click(box.x + box.width / 2, box.y + box.height / 2, { delay: PRESS_MS });
  };
  for (const name of names.slice(0, -1)) {
    await page.getByRole('button', { name, exact: true }).click();
    await page.waitForTimeout(PAUSE_MS);
  }
  return await timed(page, 'tap', await press(names.at(-1)));
}

/** The first tap after an opening also fetches the code that plays moves, so it is told apart. */
async function sitting({ phone, sheets }: Install, rulebook: string) {
  const page = await slowTab(phone.context);
  // Every d20 shows 11, so no move stops to ask about a critical or a fumble.
  await page.addInitScript(`
    const draw = crypto.getRandomValues.bind(crypto);
    crypto.getRandomValues = (array) => (array instanceof Uint32Array ? array.fill(10) : draw(array));
  `);
  await page.goto(sheets[rulebook]);
  const first = await timeTaps(page, [ROLL_DAMAGE]);
  const later = [];
  for (let round = 0; round < ROUNDS; round++)
    for (const names of ROUND) later.push(await timeTaps(page, names));
  await page.close();
  return { first, all: [first, ...later] };
}

async function measure(installs: Install[], rulebook: string) {
  const sittings = installs.map(() => []);
  for (let opening = 0; opening < OPENINGS; opening++)
    for (const [place, install] of installs.entries()) sittings[place].push(await sitting(install, rulebook));

  const [fresh, large] = sittings.map((each) => each.flatMap(({ all }) => all));
  const [slow, slowLarge] = [percentile(fresh, 95), large && percentile(large, 95)];
  return {
    rulebook,
    'first, ms': rounded(median(sittings[0].map(({ first }) => first))),
    'median, ms': rounded(median(fresh)),
    '95th, ms': rounded(slow),
    ...(large && { 'large 95th, ms': rounded(slowLarge), 'large ÷ new': rounded(slowLarge / slow, 2) }),
    met: slow < MOST_MS && (slowLarge ?? slow) <= slow * MOST_GROWTH
  };
}

await withInstalls(async (installs) => {
  report([await measure(installs, LAST_PLAYED), await measure(installs.slice(0, 1), 'Flesh & Grit')]);
});
