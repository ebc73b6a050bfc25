import type { Frame } from './frames';
import type { Bytes, Parcel } from './parcel';

export interface Progress {
  count: number;
  /** Numbered from 1, as the other phone shows them. */
  missing: number[];
}

export type Collected = { parcel: Parcel } | { progress: Progress };

const MOST_UNFINISHED = 16;

/** Gathers frames in any order. Each parcel has its own pile, so frames from two phones never mix. */
export class Collector {
  readonly #piles = new Map<string, (Bytes | undefined)[]>();

  add(frame: Frame): Collected {
    const key = `${frame.checksum}/${frame.count}`;
    const pile = this.#piles.get(key) ?? Array.from({ length: frame.count }, () => undefined);
    pile[frame.index] = frame.piece;
    this.#piles.delete(key);

    const missing = pile.flatMap((piece, index) => (piece ? [] : [index + 1]));
    if (missing.length === 0)
      return { parcel: { version: frame.version, checksum: frame.checksum, body: join(pile) } };

    this.#piles.set(key, pile);
    const [stalest] = this.#piles.keys();
    if (stalest && this.#piles.size > MOST_UNFINISHED) this.#piles.delete(stalest);
    return { progress: { count: frame.count, missing } };
  }
}

function join(pieces: (Bytes | undefined)[]): Bytes {
  return Uint8Array.from(pieces.flatMap((piece) => [...(piece ?? [])]));
}
