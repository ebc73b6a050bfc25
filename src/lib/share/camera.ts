const PAUSE_BETWEEN_LOOKS_MS = 40;
const LONGEST_PHOTO_SIDE = 2400;

/** Opens the camera in `video`, and hands over the codes in each picture until `signal` aborts. */
export async function watch(
  video: HTMLVideoElement,
  signal: AbortSignal,
  onLook: (codes: Uint8Array[]) => Promise<void>
): Promise<void> {
  const loading = import('./decoder');
  const stream = await openCamera();
  try {
    if (signal.aborted) return;
    video.srcObject = stream;
    const [{ decode }] = await Promise.all([loading, video.play()]);
    const canvas = document.createElement('canvas');
    while (!signal.aborted) {
      if (!stream.active) throw new Error('The camera has stopped.');
      if (video.videoWidth > 0) {
        const picture = snapshot(canvas, video, video.videoWidth, video.videoHeight);
        await onLook(await decode(picture));
      }
      await new Promise((resume) => setTimeout(resume, PAUSE_BETWEEN_LOOKS_MS));
    }
  } finally {
    for (const track of stream.getTracks()) track.stop();
  }
}

export async function codesInPhoto(photo: Blob): Promise<Uint8Array[]> {
  const bitmap = await createImageBitmap(photo).catch(() => {
    throw new Error('That picture cannot be opened.');
  });
  const scale = Math.min(1, LONGEST_PHOTO_SIDE / Math.max(bitmap.width, bitmap.height));
  const canvas = document.createElement('canvas');
  const picture = snapshot(canvas, bitmap, Math.ceil(bitmap.width * scale), Math.ceil(bitmap.height * scale));
  bitmap.close();
  const { decode } = await import('./decoder');
  return decode(picture);
}

async function openCamera(): Promise<MediaStream> {
  if (!isSecureContext) throw new Error('The camera works only at an https address.');
  try {
    return await navigator.mediaDevices.getUserMedia({
      video: { facingMode: 'environment', width: { ideal: 1280 }, height: { ideal: 720 } }
    });
  } catch (cause) {
    throw new Error(cameraTrouble(cause), { cause });
  }
}

function cameraTrouble(cause: unknown): string {
  switch (cause instanceof Error && cause.name) {
    case 'NotAllowedError':
      return 'The camera is blocked in the browser’s settings.';
    case 'NotReadableError':
      return 'Another app is using the camera.';
    default:
      return 'No camera was found.';
  }
}

function snapshot(
  canvas: HTMLCanvasElement,
  source: CanvasImageSource,
  width: number,
  height: number
): ImageData {
  Object.assign(canvas, { width, height });
  const context = canvas.getContext('2d', { willReadFrequently: true });
  if (!context) throw new Error('This browser cannot read pictures.');
  context.drawImage(source, 0, 0, width, height);
  return context.getImageData(0, 0, width, height);
}
