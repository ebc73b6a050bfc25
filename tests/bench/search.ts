import { Phone } from '../e2e/support/phone';
import { withInstalls } from './support/installs';
import { median, MOST_GROWTH, percentile, report, rounded, slowTab, timeKey } from './support/measuring';

// From a key in the library's search box to its results, painted.

const OPENINGS = 2;
const QUERIES = ['lantern oil', 'fumble', 'save poison'];
const MOST_MS = 50;
/** A quick thumb. */
const PAUSE_MS = 200;

async function typeQueries(phone: Phone): Promise<number[]> {
  const page = await slowTab(phone.context);
  await page.goto('tables/');
  await page.locator('main li').first().waitFor();
  const times = [];
  for (const query of QUERIES) {
    await page.getByRole('searchbox').fill('');
    await page.waitForTimeout(5 * PAUSE_MS);
    for (const key of query) {
      times.push(await timeKey(page, key));
      await page.waitForTimeout(PAUSE_MS);
    }
  }
  await page.close();
  return times;
}

await withInstalls(async ({ fresh, large }) => {
  const phones = [await Phone.start(fresh), await Phone.start(large)];
  const samples = phones.map(() => []);
  for (let opening = 0; opening < OPENINGS; opening++)
    for (const [place, phone] of phones.entries()) samples[place].push(...(await typeQueries(phone)));
  for (const phone of phones) await phone.context.close();

  report(
    samples.map((times, place) => ({
      install: ['new', 'large'][place],
      'median, ms': rounded(median(times)),
      '95th, ms': rounded(percentile(times, 95)),
      'slowest, ms': rounded(Math.max(...times)),
      met: median(times) < MOST_MS && median(times) <= median(samples[0]) * MOST_GROWTH
    }))
  );
});
