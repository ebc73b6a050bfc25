/* iOS can lose its storage in a way that no new connection mends, but a new page does. */

/** The first loss closes the connection, so a second in a row means that opening another did not help. */
const LOSSES_FOR_GOOD = 2;

const listeners = new Set<() => void>();
let losses = 0;

export function noteConnection(outcome: 'worked' | 'lost'): void {
  const before = isLostForGood();
  losses = outcome === 'lost' ? losses + 1 : 0;
  if (isLostForGood() !== before) listeners.forEach((listener) => listener());
}

export function isLostForGood(): boolean {
  return losses >= LOSSES_FOR_GOOD;
}

/** Calls back whenever `isLostForGood` changes. Returns how to stop. */
export function onConnectionChange(listener: () => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}
