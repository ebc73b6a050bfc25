/** `stale` means that the character has changed, in another tab, since it was read. */
type StoreFault = 'full' | 'failed' | 'newer' | 'damaged' | 'missing' | 'stale' | 'refused';

/** Why something could not be read or saved. The message is written for the player. */
export class StoreError extends Error {
  override name = 'StoreError';

  constructor(
    readonly fault: StoreFault,
    message: string,
    options?: ErrorOptions
  ) {
    super(message, options);
  }

  /** Whether trying the same thing again could work. */
  get retryable(): boolean {
    return this.fault === 'full' || this.fault === 'failed';
  }
}

export function newerData(): StoreError {
  return new StoreError('newer', 'This data comes from a newer Tankard. Update the app, then try again.');
}

/** The names of an error and of the one inside it: a full disk arrives wrapped in an `AbortError`. */
export function namesOf(error: unknown): string[] {
  if (!(error instanceof Error)) return [];
  return [error.name, ...('inner' in error ? namesOf(error.inner) : [])];
}

export function asStoreError(error: unknown): StoreError {
  if (error instanceof StoreError) return error;
  if (namesOf(error).includes('QuotaExceededError')) {
    return new StoreError('full', 'The phone’s storage is full. Free some space, then try again.');
  }
  return new StoreError('failed', 'The browser could not reach its storage. Try again.', { cause: error });
}
