import { asStoreError } from '$lib/store/errors';

/** Runs something that the store may refuse, and keeps the reason for the page to show. */
export class Task {
  problem = $state<string>();
  busy = $state(false);

  async run(work: () => Promise<unknown>): Promise<void> {
    this.problem = undefined;
    this.busy = true;
    try {
      await work();
    } catch (error) {
      this.problem = asStoreError(error).message;
    } finally {
      this.busy = false;
    }
  }
}
