import type { Snippet } from 'svelte';

/** An open dialog makes the page behind it inert, so the top one shows whatever must not be missed. */
class Dialogs {
  /** The id of the dialog that lies on top, if any is open. */
  top = $state<string>();
  urgent = $state.raw<Snippet>();
  #open: string[] = [];

  /** Counts a dialog as open, until the function that this returns is called. */
  add(id: string): () => void {
    this.#open.push(id);
    this.top = id;
    return () => {
      this.#open = this.#open.filter((other) => other !== id);
      this.top = this.#open.at(-1);
    };
  }
}

export const dialogs = new Dialogs();
