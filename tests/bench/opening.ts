import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { LAST_PLAYED, withInstalls, type Install } from './support/installs';
import { median, MOST_GROWTH, report, rounded, timeOpening } from './support/measuring';

// From the start of a navigation, offline, to the painting of the page, each time after a blank page.

const WARM_UPS = 2;
const ROUNDS = 9;
const MOST_BLANKS = 5;
/** The buttons are drawn by the script that makes them work. */
const PLAY_SCREEN = 'footer button.danger';

const BLANK_PAGE = '<!doctype html><meta name="viewport" content="width=device-width"><h1>Blank</h1>';
const server = createServer((_, response) => response.setHeader('content-type', 'text/html').end(BLANK_PAGE));
await once(server.listen(0, 'localhost'), 'listening');
const blankAddress = `http://localhost:${(server.address() as AddressInfo).port}/`;

async function measure(installs: Install[], address: string, selector: string) {
  const samples = installs.map(() => ({ blank: [], app: [] }));
  for (let round = 0; round < WARM_UPS + ROUNDS; round++) {
    for (const [place, { phone }] of installs.entries()) {
      samples[place].blank.push(await timeOpening(phone.context, blankAddress, 'h1'));
      samples[place].app.push(await timeOpening(phone.context, address, selector));
    }
  }
  const [fresh, large] = samples.map(({ app }) => median(app.slice(WARM_UPS)));
  const blank = median(samples[0].blank.slice(WARM_UPS));
  return {
    'blank, ms': rounded(blank),
    ms: rounded(fresh),
    '× blank': rounded(fresh / blank, 1),
    ...(large && { 'large, ms': rounded(large), 'large ÷ new': rounded(large / fresh, 2) })
  };
}

async function measurePlay(opens: string, installs: Install[], address: string) {
  const figures = await measure(installs, address, PLAY_SCREEN);
  const met = figures['× blank'] <= MOST_BLANKS && (figures['large ÷ new'] ?? 1) <= MOST_GROWTH;
  return { opens, ...figures, met };
}

try {
  await withInstalls(async (installs) => {
    const [fresh] = installs;
    const rows: object[] = [await measurePlay(`start address, ${LAST_PLAYED}`, installs, './')];
    for (const [name, address] of Object.entries(fresh.sheets))
      rows.push(await measurePlay(`play/?id=, ${name}`, name === LAST_PLAYED ? installs : [fresh], address));
    rows.push({ opens: 'tables/', ...(await measure(installs, 'tables/', 'main li')) });
    report(rows);
  });
} finally {
  server.close();
}
