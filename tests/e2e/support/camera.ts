import { fileURLToPath } from 'node:url';
import type { Page } from '@playwright/test';

declare global {
  interface Window {
    holdUp(pictures: string[]): Promise<void>;
    camerasOpened: number;
    camerasRunning(): number;
  }
}

/** Gives the phone a fake camera, from its next page on. */
export async function fitCamera(page: Page): Promise<void> {
  await page.addInitScript({ path: fileURLToPath(new URL('fake-camera.js', import.meta.url)) });
}

/** Screenshots of the code on this page: one for each frame, stepped through by hand. */
export async function photograph(page: Page): Promise<Buffer[]> {
  const code = page.getByRole('img', { name: 'QR code' });
  await code.waitFor();
  const counter = page.getByText(/^Frame \d+ of \d+$/);
  if (!(await counter.isVisible())) return [await code.screenshot()];
  const photos = [];
  const count = Number((await counter.innerText()).split(' ').at(-1));
  while (photos.length < count) {
    await page.getByRole('button', { name: 'Next frame' }).click();
    photos.push(await code.screenshot());
  }
  return photos;
}

/** Holds pictures up to the page's camera, which shows them in turn. With none, it sees only the table. */
export async function holdUp(page: Page, photos: Buffer[]): Promise<void> {
  const pictures = photos.map((photo) => `data:image/png;base64,${photo.toString('base64')}`);
  await page.evaluate((held) => window.holdUp(held), pictures);
}

/** Holds one phone's code up to another's camera. */
export async function showCode(from: Page, to: Page): Promise<void> {
  await holdUp(to, await photograph(from));
}
