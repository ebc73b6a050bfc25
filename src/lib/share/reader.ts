import { Collector, type Collected } from './collector';
import { isFrame, readFrame } from './frames';
import type { Parcel } from './parcel';
import { fromText } from './text';

/** About two seconds: longer than a shaky hand loses a code for. */
const LOOKS_TO_FORGET = 30;

/** Follows one camera, which sees a code many times over and should report it once each time that it is shown. */
export class CodeReader {
  readonly #collector = new Collector();
  /** For each parcel delivered, by its checksum, the look in which it was last in view. */
  readonly #lastSeen = new Map<number, number>();
  #look = 0;

  /** Call it for each new picture from the camera, whether or not that holds a code. */
  lookAgain(): void {
    this.#look++;
  }

  /** Has every code reported afresh. Unfinished ones keep their frames. */
  forget(): void {
    this.#lastSeen.clear();
  }

  /** Gives nothing for a code that has stayed in view since it was delivered. */
  see(bytes: Uint8Array): Collected | undefined {
    if (!isFrame(bytes)) {
      const parcel = fromText(new TextDecoder().decode(bytes));
      return this.#isLingering(parcel.checksum) ? undefined : this.#deliver(parcel);
    }
    const frame = readFrame(bytes);
    if (this.#isLingering(frame.checksum)) return undefined;
    const collected = this.#collector.add(frame);
    return 'parcel' in collected ? this.#deliver(collected.parcel) : collected;
  }

  #isLingering(checksum: number): boolean {
    const lingers = this.#look - (this.#lastSeen.get(checksum) ?? -Infinity) <= LOOKS_TO_FORGET;
    if (lingers) this.#lastSeen.set(checksum, this.#look);
    return lingers;
  }

  #deliver(parcel: Parcel): Collected {
    this.#lastSeen.set(parcel.checksum, this.#look);
    return { parcel };
  }
}
