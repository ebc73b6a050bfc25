/** Keeps the screen on until the function that this returns is called. */
export function keepAwake(): () => void {
  let lock: Promise<WakeLockSentinel | undefined> | undefined;
  function request(): void {
    // A phone that is saving its battery refuses, and the code still shows.
    if (!document.hidden) lock = navigator.wakeLock?.request().catch(() => undefined);
  }
  request();
  // The browser drops the lock whenever the page is hidden.
  document.addEventListener('visibilitychange', request);
  return () => {
    document.removeEventListener('visibilitychange', request);
    void lock?.then((held) => held?.release());
  };
}
