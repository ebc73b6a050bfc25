import { pushState } from '$app/navigation';
import { page } from '$app/state';

/*
 * Back closes a sheet because opening one adds an entry to the history. Closing a sheet by hand leaves the
 * entry for the next sheet to use: going back is asynchronous, and would race with whatever opens next.
 */

const openSheets: (() => void)[] = [];
/** The page's address, while the history stands on the added entry. */
let addedAt: string | undefined;

function addEntry(): void {
  if (addedAt !== undefined || openSheets.length === 0) return;
  pushState('', { sheet: true });
  addedAt = location.href;
}

/** Has Back call `close`, until the function that this returns is called. */
export function closeOnBack(close: () => void): () => void {
  openSheets.push(close);
  addEntry();
  return () => openSheets.splice(openSheets.indexOf(close), 1);
}

export function noteNavigation(): void {
  addedAt = 'sheet' in page.state ? location.href : undefined;
}

export function handleBack(): void {
  const leftAddedEntry = addedAt === location.href;
  addedAt = undefined;
  if (!leftAddedEntry) return;

  const closeTopSheet = openSheets.at(-1);
  if (!closeTopSheet) return history.back();
  closeTopSheet();
  // A sheet that lay underneath needs an entry too, once the router has dealt with this one.
  setTimeout(addEntry);
}
