/** A short rattle for a roll, on phones that can. */
export function vibrate(): void {
  if ('vibrate' in navigator) navigator.vibrate([12, 30, 8]);
}
