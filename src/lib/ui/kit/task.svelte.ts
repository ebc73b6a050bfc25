import { asStoreError } from '$lib/store/errors';

/** Runs something that the store may refuse, and keeps the reason for the page to show. */
export class Task {
  problem = $state<string>();

  async run(work: () => Promise<unknown>): Promise<void> {
    this.problem = undefined;
    try {
      await work();
    } catch (error) {
      this.problem = asStoreError(error).message;
    }
  }
}
