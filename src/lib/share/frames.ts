import { damaged, foreign, newer, oversized } from './errors';
import { type Bytes, type Parcel } from './parcel';
import { FRAME_VERSION } from './shorthand';

/** One numbered piece of a parcel. The layout is in docs/codes.md. */
export interface Frame {
  version: number;
  checksum: number;
  index: number;
  count: number;
  piece: Bytes;
}

export const FRAME_BYTES = 600;
export const MOST_FRAMES = 64;

// 0xf7 begins no UTF-8 text, so no address or menu in another app's code is taken for a frame.
const MAGIC = [0xf7, 0x54];
const CHECKSUM_AT = 5;
const HEADER_BYTES = 9;
const FRAME_LIMIT = `a code has ${MOST_FRAMES} frames at most`;

export function frameCount(parcel: Parcel): number {
  return Math.max(1, Math.ceil(parcel.body.length / (FRAME_BYTES - HEADER_BYTES)));
}

/** The pieces are equal, so that the code does not change its grain from frame to frame. */
export function toFrames(parcel: Parcel): Bytes[] {
  const count = frameCount(parcel);
  if (count > MOST_FRAMES) throw oversized(FRAME_LIMIT);
  const size = Math.ceil(parcel.body.length / count);
  return Array.from({ length: count }, (_, index) => {
    const piece = parcel.body.subarray(index * size, (index + 1) * size);
    return writeFrame({ version: parcel.version, checksum: parcel.checksum, index, count, piece });
  });
}

export function writeFrame({ version, checksum, index, count, piece }: Frame): Bytes {
  const bytes = new Uint8Array(HEADER_BYTES + piece.length);
  bytes.set([...MAGIC, version, index, count]);
  new DataView(bytes.buffer).setUint32(CHECKSUM_AT, checksum);
  bytes.set(piece, HEADER_BYTES);
  return bytes;
}

export function isFrame(bytes: Uint8Array): boolean {
  return MAGIC.every((byte, place) => bytes[place] === byte);
}

export function readFrame(bytes: Uint8Array): Frame {
  if (!isFrame(bytes)) throw foreign();
  const [version = 0, index = 0, count = 0] = bytes.subarray(MAGIC.length);
  if (version > FRAME_VERSION) throw newer();
  if (count > MOST_FRAMES) throw oversized(FRAME_LIMIT);
  if (version === 0 || index >= count || bytes.length <= HEADER_BYTES) throw damaged();
  return {
    version,
    checksum: new DataView(bytes.buffer, bytes.byteOffset).getUint32(CHECKSUM_AT),
    index,
    count,
    piece: bytes.slice(HEADER_BYTES)
  };
}
