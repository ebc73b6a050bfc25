import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';
import { BareBrowser } from './support/bare-browser';
import { MOST_PLAYED, withInstalls } from './support/installs';
import { median, MOST_GROWTH, percentile, report, rounded, SLOWDOWN, STOPWATCH } from './support/measuring';

// Opening the app at its start address, offline, and tapping: in multiples of a blank page's opening.

/** The first openings fill the browser's cache of compiled code. */
const WARM_UPS = 2;
const ROUNDS = Number(process.env.BENCH_ROUNDS ?? 15);
const TARGETS = { painted: 7.5, 'first tap': 11, 'later taps': 1.45, '95th percentile': 1.75 };
/** For the last tab's process to end. */
const SETTLE_MS = 150;

const BLANK_PAGE = '<!doctype html><meta name="viewport" content="width=device-width"><h1>Blank</h1>';
const server = createServer((_, response) => response.setHeader('content-type', 'text/html').end(BLANK_PAGE));
await once(server.listen(0, 'localhost'), 'listening');
const blankAddress = `http://localhost:${(server.address() as AddressInfo).port}/`;

const stopwatch = readFileSync(STOPWATCH, 'utf8');

async function time(browser: BareBrowser, address: string, script: string) {
  const tab = await browser.newTab(`${stopwatch}\n${script}`, SLOWDOWN);
  await sleep(SETTLE_MS);
  await tab.open(address);
  const times = await tab.evaluate('timing');
  await tab.close();
  return times;
}

function figuresOf(sittings, blank: number) {
  const later = sittings.flatMap((sitting) => sitting.later);
  const times = [
    median(sittings.map((sitting) => sitting.painted)),
    median(sittings.map((sitting) => sitting.firstTap)),
    median(later),
    percentile(later, 95)
  ];
  return Object.fromEntries(Object.keys(TARGETS).map((name, at) => [name, rounded(times[at] / blank, 2)]));
}

await withInstalls(async ({ fresh, large, lastPlayed }) => {
  const browsers = [fresh, large].map(({ folder }) => new BareBrowser(folder));
  const variants = [
    ...Object.keys(lastPlayed).map((rulebook) => ({ name: rulebook, rulebook, browser: browsers[0] })),
    { name: `${MOST_PLAYED}, large`, rulebook: MOST_PLAYED, browser: browsers[1] }
  ]
    .filter(({ name }) => new RegExp(process.env.BENCH_ONLY ?? '').test(name))
    .map((variant) => ({ ...variant, sittings: [] }));
  const blanks = [];
  try {
    for (let round = -WARM_UPS; round < ROUNDS; round++) {
      for (const { rulebook, browser, sittings } of variants) {
        const blank = await time(browser, blankAddress, "window.timing = stopwatch.opening('h1')");
        const script = `Object.assign(localStorage, ${lastPlayed[rulebook]}); window.timing = stopwatch.sitting(${round >= 0})`;
        const sitting = await time(browser, fresh.url, script);
        if (round < 0) continue;
        blanks.push(blank);
        sittings.push(sitting);
      }
    }
  } finally {
    server.close();
    await Promise.all(browsers.map((browser) => browser.close()));
  }

  const blank = median(blanks);
  console.log(`A blank page opens in ${rounded(blank)} ms.`);
  const usual = variants.find(({ name }) => name === MOST_PLAYED);
  report(
    variants.map(({ name, browser, sittings }) => {
      const figures = figuresOf(sittings, blank);
      const isLarge = browser === browsers[1];
      const most = (figure) =>
        isLarge ? figuresOf(usual.sittings, blank)[figure] * MOST_GROWTH : TARGETS[figure];
      return {
        name,
        ...figures,
        met: Object.keys(TARGETS).every((figure) => figures[figure] <= most(figure))
      };
    })
  );
});
