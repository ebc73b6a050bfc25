import { asStoreError, type StoreError } from './errors';

const CHANNEL = 'tankard-changes';

/** Tells every watcher, in this tab and in others, which kinds of record a write has changed. */
export function announce(kinds: string[]): void {
  const channel = new BroadcastChannel(CHANNEL);
  channel.postMessage(kinds);
  channel.close();
}

/** Calls back after each write, in any tab, that changes one of these kinds. Returns how to stop. */
export function onChange(kinds: string[], listener: () => void): () => void {
  const channel = new BroadcastChannel(CHANNEL);
  channel.onmessage = ({ data }: MessageEvent<string[]>): void => {
    if (data.some((kind) => kinds.includes(kind))) listener();
  };
  return () => channel.close();
}

export interface Watcher<Value> {
  onvalue(value: Value): void;
  onerror(error: StoreError): void;
}

/** Runs a query now and after each change. Unlike Dexie's `liveQuery`, it reports every failed read. */
export function watch<Value>(
  kinds: string[],
  query: () => Promise<Value>,
  { onvalue, onerror }: Watcher<Value>
): () => void {
  let latest = 0;
  function refresh(): void {
    const turn = ++latest;
    query().then(
      (value) => turn === latest && onvalue(value),
      (error) => turn === latest && onerror(asStoreError(error))
    );
  }
  const stopListening = onChange(kinds, refresh);
  refresh();
  return () => {
    latest++;
    stopListening();
  };
}
