import type { Character } from '$lib/engine/character';
import { StoreError } from '$lib/store/errors';

/** What a failed write would have saved. */
export interface Unsaved {
  summary: string;
  characters: Character[];
}

interface Failure extends Unsaved {
  error: StoreError;
  decide(again: boolean): void;
}

/** Thrown when the player cancels a move, or gives up on a write. */
export class GivenUp extends Error {}

/** Holds on to a failed write until it succeeds or the player gives it up. */
export class Saver {
  failure = $state.raw<Failure>();

  async insist<Result>(unsaved: Unsaved, work: () => Promise<Result>): Promise<Result> {
    for (;;) {
      try {
        const result = await work();
        this.failure = undefined;
        return result;
      } catch (error) {
        const again = await this.#report(error, unsaved);
        if (again) continue;
        this.failure = undefined;
        throw new GivenUp();
      }
    }
  }

  #report(error: unknown, unsaved: Unsaved): Promise<boolean> {
    if (!(error instanceof StoreError) || error.fault === 'refused' || error.fault === 'stale') {
      this.failure = undefined;
      throw error;
    }
    return new Promise((decide) => (this.failure = { ...unsaved, error, decide }));
  }
}
