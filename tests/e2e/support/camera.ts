import type { Page } from '@playwright/test';

declare global {
  interface Window {
    holdUp(pictures: string[]): Promise<void>;
    camerasOpened: number;
    camerasRunning(): number;
  }
}

/** Runs in the page: a camera that films a canvas, on which pictures take turns as on a phone held askew. */
function installCamera(): void {
  const canvas = Object.assign(document.createElement('canvas'), { width: 1280, height: 720 });
  const context = canvas.getContext('2d')!;
  const streams: MediaStream[] = [];
  let held: HTMLImageElement[] = [];

  function paint(): void {
    context.reset();
    context.fillStyle = '#2a2118';
    context.fillRect(0, 0, canvas.width, canvas.height);
    const picture = held[Math.floor(performance.now() / 350) % held.length];
    if (!picture) return;
    context.translate(canvas.width / 2, canvas.height / 2);
    context.rotate(0.07);
    context.drawImage(picture, -260, -260, 520, 520);
  }

  window.camerasOpened = 0;
  window.camerasRunning = () => streams.filter((stream) => stream.active).length;
  window.holdUp = async (pictures) => {
    const images = pictures.map((src) => Object.assign(new Image(), { src }));
    await Promise.all(images.map((image) => image.decode()));
    held = images;
  };
  navigator.mediaDevices.getUserMedia = async () => {
    if (window.camerasOpened++ === 0) setInterval(paint, 66);
    streams.push(canvas.captureStream());
    return streams.at(-1)!;
  };
}

/** Gives the phone a fake camera, from its next page on. */
export async function fitCamera(page: Page): Promise<void> {
  await page.addInitScript(installCamera);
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
