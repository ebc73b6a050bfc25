import { Collector, type Collected } from './collector';
import { isFrame, readFrame } from './frames';
import { nameOf, type Parcel } from './parcel';
import { fromText } from './text';

/** Follows one camera, which sees each code many times over and should report it once. */
export class CodeReader {
  readonly #collector = new Collector();
  readonly #delivered = new Set<string>();

  /** Gives nothing for a code that it has already delivered. */
  see(bytes: Uint8Array): Collected | undefined {
    if (!isFrame(bytes)) return this.#deliver(fromText(new TextDecoder().decode(bytes)));
    const frame = readFrame(bytes);
    if (this.#delivered.has(nameOf(frame))) return undefined;
    const collected = this.#collector.add(frame);
    return 'parcel' in collected ? this.#deliver(collected.parcel) : collected;
  }

  /** Lets a code be read again, after what it carried could not be used. */
  forget(parcel: Parcel): void {
    this.#delivered.delete(nameOf(parcel));
  }

  #deliver(parcel: Parcel): Collected | undefined {
    if (this.#delivered.has(nameOf(parcel))) return undefined;
    this.#delivered.add(nameOf(parcel));
    return { parcel };
  }
}
