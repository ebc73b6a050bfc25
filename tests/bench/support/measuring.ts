import { fileURLToPath } from 'node:url';
import type { BrowserContext, Page } from '@playwright/test';

const SLOWDOWN = 4;
/** A page gets to finish what follows its first paint, as it would for a player. */
const LINGER_MS = 300;
const STOPWATCH = fileURLToPath(new URL('stopwatch.js', import.meta.url));

/** How much slower a well-used install may be than a new one. */
export const MOST_GROWTH = 1.2;

/** A new tab with a slow CPU and `stopwatch.js`, and no service worker running. */
export async function slowTab(context: BrowserContext, slowdown = SLOWDOWN): Promise<Page> {
  const page = await context.newPage();
  await page.addInitScript({ path: STOPWATCH });
  const devTools = await context.newCDPSession(page);
  await devTools.send('ServiceWorker.enable');
  await devTools.send('ServiceWorker.stopAllWorkers');
  await devTools.send('Emulation.setCPUThrottlingRate', { rate: slowdown });
  return page;
}

/** Opens an address in a slow tab, and gives the time until something that matches `selector` is painted. */
export async function timeOpening(
  context: BrowserContext,
  address: string,
  selector: string
): Promise<number> {
  const page = await slowTab(context);
  await page.addInitScript(`window.opening = stopwatch.opening(${JSON.stringify(selector)})`);
  await page.goto(address, { waitUntil: 'commit' });
  const time = await page.evaluate<number>('opening');
  await page.waitForTimeout(LINGER_MS);
  await page.close();
  return time;
}

/** Starts one of the stopwatch's timings, and then does what it waits for. */
export async function timed(
  page: Page,
  what: 'tap' | 'keystroke',
  act: () => Promise<void>
): Promise<number> {
  await page.evaluate(`void (window.timing = stopwatch.${what}())`);
  await act();
  return await page.evaluate<number>('timing');
}

export function percentile(times: number[], rank: number): number {
  return times.toSorted((a, b) => a - b)[Math.ceil((times.length * rank) / 100) - 1];
}

export function median(times: number[]): number {
  return percentile(times, 50);
}

export function rounded(figure: number, places = 0): number {
  return Number(figure.toFixed(places));
}

/** Prints the rows, and fails the benchmark if one has `met: false`. */
export function report(rows: { met?: boolean }[]): void {
  console.table(rows);
  if (rows.some(({ met }) => met === false)) process.exitCode = 1;
}
