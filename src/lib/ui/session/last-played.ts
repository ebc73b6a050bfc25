/*
 * Which character to open is only a hint, so it is kept in local storage: that is read at once, and written
 * without loading Dexie. Where the browser refuses, the app opens on the character last changed.
 */

const KEY = 'tankard:last-played';

export function lastPlayed(): string | undefined {
  try {
    return localStorage.getItem(KEY) ?? undefined;
  } catch {
    return undefined;
  }
}

export function rememberPlayed(id: string): void {
  try {
    localStorage.setItem(KEY, id);
  } catch {
    // Storage is full or forbidden.
  }
}
