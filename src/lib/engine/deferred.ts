/**
 * Bulky content that most sheets can be shown without, such as a spell list. It is fetched apart from its rule,
 * and reading it sooner throws, so that it can never be mistaken for empty.
 */
export interface Deferred<T> {
  (): T;
  fetch(): Promise<void>;
  isFetched: boolean;
}

export class NotFetched extends Error {
  constructor(readonly content: Deferred<unknown>) {
    super('A part of the rulebook was read before it was fetched.');
  }
}

export function deferred<T>(load: () => Promise<T>): Deferred<T> {
  let value: T;
  function read(): T {
    if (!content.isFetched) throw new NotFetched(content);
    return value;
  }
  async function fetch(): Promise<void> {
    if (content.isFetched) return;
    value = await load();
    content.isFetched = true;
  }
  const content: Deferred<T> = Object.assign(read, { fetch, isFetched: false });
  return content;
}

/** What these rules have deferred and not yet fetched. */
export function unfetchedIn(rules: readonly object[]): Deferred<unknown>[] {
  const isDeferred = (field: unknown): field is Deferred<unknown> =>
    typeof field === 'function' && 'fetch' in field;
  return rules
    .flatMap((rule) => Object.values(rule).filter(isDeferred))
    .filter(({ isFetched }) => !isFetched);
}

export async function fetchDeferred(rules: readonly object[]): Promise<void> {
  await Promise.all(unfetchedIn(rules).map((content) => content.fetch()));
}

/** Runs `work` until it meets nothing unfetched, fetching only what it does meet. */
export async function fetchingAsNeeded<Result>(work: () => Result): Promise<Result> {
  for (;;) {
    try {
      return work();
    } catch (error) {
      if (!(error instanceof NotFetched)) throw error;
      await error.content.fetch();
    }
  }
}
