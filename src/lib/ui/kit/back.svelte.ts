import { pushState, replaceState } from '$app/navigation';
import { page } from '$app/state';
import { hereWith, parameter } from './address';

/*
 * Back closes a dialog because opening one adds an entry to the history. Closing a dialog by hand leaves the
 * entry for the next dialog to use: going back is asynchronous, and would race with whatever opens next.
 */

const openDialogs: (() => void)[] = [];
/** The page's address, while the history stands on the added entry. */
let addedAt: string | undefined;

let edited = $state<string>();

/** What the open dialog edits, such as "note-3". The added entry's address names it, so a reload opens it again. */
export const editing = {
  get what(): string | undefined {
    return edited;
  },
  set what(what: string | undefined) {
    if (what === edited) return;
    edited = what;
    if (addedAt !== undefined) replaceState(hereWith('edit', what), page.state);
  }
};

function addEntry(): void {
  if (addedAt !== undefined || openDialogs.length === 0) return;
  pushState(hereWith('edit', edited), { dialog: true });
  addedAt = hereWith('edit');
}

/** Has Back call `close`, until the function that this returns is called. */
export function closeOnBack(close: () => void): () => void {
  openDialogs.push(close);
  addEntry();
  return () => openDialogs.splice(openDialogs.indexOf(close), 1);
}

export function noteNavigation(): void {
  edited = parameter('edit');
  addedAt = edited || 'dialog' in page.state ? hereWith('edit') : undefined;
}

export function handleBack(): void {
  const leftAddedEntry = addedAt === hereWith('edit');
  addedAt = undefined;
  if (!leftAddedEntry) return;

  const closeTopDialog = openDialogs.at(-1);
  if (!closeTopDialog) return history.back();
  closeTopDialog();
  // A dialog that lay underneath needs an entry too, once the router has dealt with this one.
  setTimeout(addEntry);
}
