import { correction, generate, mode, type Bitmap2D } from 'lean-qr';
import { toSvgDataURL } from 'lean-qr/extras/svg';

/** A screen is not scuffed like paper, so larger modules help a camera more than error correction does. */
function toModules(content: Uint8Array | string): Bitmap2D {
  const data = typeof content === 'string' ? content : mode.bytes(content);
  return generate(data, { minCorrectionLevel: correction.L });
}

/** An address for an `img`. It is black on white in either theme, with the quiet zone that scanners need. */
export function draw(content: Uint8Array | string): string {
  return toSvgDataURL(toModules(content), { on: 'black', off: 'white', pad: 4 });
}
