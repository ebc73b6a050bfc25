import { onChange } from '$lib/store/changes';

/** Whether the browser has promised not to clear the data when space runs low. Old WebKit cannot say. */
export async function isPersistent(): Promise<boolean> {
  return (await navigator.storage?.persisted?.()) ?? false;
}

export async function askToPersist(): Promise<boolean> {
  return (await navigator.storage?.persist?.()) ?? false;
}

/** Firefox puts the question to the player, so it waits until there is something to keep. */
export function persistOnceUsed(): void {
  const stop = onChange(['character', 'party', 'table', 'rulebook'], () => {
    stop();
    void askToPersist();
  });
  addEventListener('appinstalled', askToPersist);
}
