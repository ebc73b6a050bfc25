// Draws the home-screen icons from static/icons/icon.svg.
import { readFileSync } from 'node:fs';
import { chromium } from '@playwright/test';
import { findChromium } from './chromium.js';

const rounded = readFileSync('static/icons/icon.svg', 'utf8');
const square = rounded.replace('rx="112"', '');
// A launcher may crop a maskable icon to the circle that spans its middle four fifths.
const maskable = square.replace('id="tankard"', 'transform="translate(46 46) scale(0.82)"');

const icons = [
  { name: 'icon-192', size: 192, svg: rounded },
  { name: 'icon-512', size: 512, svg: rounded },
  { name: 'apple-touch-icon', size: 180, svg: square },
  { name: 'maskable-512', size: 512, svg: maskable }
];

const browser = await chromium.launch({ executablePath: findChromium() });
for (const { name, size, svg } of icons) {
  const page = await browser.newPage({ viewport: { width: size, height: size } });
  await page.setContent(`<style>body { margin: 0 } svg { display: block }</style>${svg}`);
  await page.screenshot({ path: `static/icons/${name}.png`, omitBackground: true });
}
await browser.close();
