import { prepareZXingModule, readBarcodes } from 'zxing-wasm/reader';
import wasmAddress from 'zxing-wasm/reader/zxing_reader.wasm?url';

const MOST_CODES_IN_VIEW = 6;
const OVERRIDES = { locateFile: (): string => wasmAddress };

/** Fetches and compiles the decoder. Left to itself, zxing-wasm would fetch it from a CDN. */
async function prepareDecoder(): Promise<void> {
  await prepareZXingModule({ overrides: OVERRIDES, fireImmediately: true });
}

/** The bytes of every QR code in a picture. */
export async function decode(picture: ImageData): Promise<Uint8Array[]> {
  await prepareDecoder();
  const codes = await readBarcodes(picture, {
    formats: ['QRCode'],
    // A browser that forces dark mode may show a code light on dark.
    tryInvert: true,
    maxNumberOfSymbols: MOST_CODES_IN_VIEW
  });
  return codes.filter((code) => code.isValid).map((code) => code.bytes);
}
