import { StoreError } from '$lib/store/errors';
import { TableError } from '$lib/tables/table';

/** Runs a page's writes, and holds the reason if the last one failed. */
export class Saving {
  failure = $state<string>();

  async run(write: () => Promise<unknown>): Promise<void> {
    try {
      await write();
      this.failure = undefined;
    } catch (error) {
      if (!(error instanceof StoreError || error instanceof TableError)) throw error;
      this.failure = error.message;
    }
  }
}
