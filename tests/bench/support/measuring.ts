import { fileURLToPath } from 'node:url';
import type { BrowserContext, Page } from '@playwright/test';

export const SLOWDOWN = 4;
export const STOPWATCH = fileURLToPath(new URL('stopwatch.js', import.meta.url));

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

/** Times a key, from its press to the frame that holds its results. */
export async function timeKey(page: Page, key: string): Promise<number> {
  await page.evaluate('void (window.timing = stopwatch.keystroke())');
  await page.keyboard.press(key);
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
