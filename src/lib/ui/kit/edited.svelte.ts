import { onChange } from '$lib/store/changes';
import { storable } from '$lib/store/format';
import { faultIn } from '$lib/store/limits';
import { merged, same } from '$lib/store/merge';
import type { Place } from '$lib/store/records';
import { untrack } from 'svelte';
import { saveAs, unwrittenAs } from './unsaved.svelte';

/**
 * A record, or a piece of one, that is saved as it is edited. Only what was changed here is written, over the
 * copy that is stored then, and it follows what other tabs change. Make it while a component is set up.
 */
export class Edited<Value> {
  value: Value;
  /** What the store held when it was last seen. */
  #stored: Value;
  #line: Promise<unknown> = Promise.resolve();

  /** `onarrive` is told when a change from elsewhere has come into `value`. */
  constructor(
    private readonly place: Place<Value>,
    start: Value,
    private readonly onarrive?: (value: Value) => void
  ) {
    this.value = $state.raw(start);
    this.#stored = start;
    $effect(() => {
      // A failed read costs nothing: the next write reads for itself.
      const follow = (): void => void this.#inTurn(() => this.#read()).catch(() => undefined);
      untrack(() => this.#resume());
      follow();
      return onChange([place.name], follow);
    });
  }

  /** Takes a value and saves it, or gives the reason why it could never be saved. */
  set(value: Value): string | undefined {
    const fault = faultIn(this.place.schema, value);
    if (fault || same(value, this.value)) return fault;
    this.value = value;
    void this.keep();
  }

  /** Gives whether all changes so far are stored. If not, they wait under "Not saved". */
  keep(): Promise<boolean> {
    return saveAs(
      this.#name,
      () => ({ start: this.#stored, value: this.value }),
      () => this.#inTurn(() => this.#write())
    );
  }

  get #name(): string {
    return `${this.place.name}/${this.place.id}`;
  }

  #resume(): void {
    const unwritten = unwrittenAs(this.#name);
    if (!unwritten) return;
    this.value = merged(unwritten.start, unwritten.value, this.value) as Value;
    this.onarrive?.(this.value);
    void this.keep();
  }

  /** Writes go one at a time, and skip ahead to the newest value. */
  async #write(): Promise<void> {
    const [before, after] = [this.#stored, storable(this.place, this.value)];
    if (same(before, after)) return;
    this.#take(after, await this.place.update((stored) => merged(before, after, stored ?? before)));
  }

  async #read(): Promise<void> {
    this.#take(this.#stored, (await this.place.get()) ?? this.#stored);
  }

  #take(expected: Value, stored: Value): void {
    this.#stored = stored;
    if (same(expected, stored)) return;
    this.value = merged(expected, this.value, stored);
    this.onarrive?.(this.value);
  }

  #inTurn(step: () => Promise<void>): Promise<void> {
    const done = this.#line.then(step);
    this.#line = Promise.allSettled([done]);
    return done;
  }
}
