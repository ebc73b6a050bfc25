import { redirect } from '@sveltejs/kit';
import { address } from '$lib/ui/kit/address';
import { open } from '$lib/ui/session/opening';

async function whereToStart(): Promise<string | undefined> {
  try {
    const opened = await open(undefined, 'for play');
    return opened && address('play/', { id: opened.stored.character.id });
  } catch {
    // The roster says what is wrong when a character cannot be read.
    return address('characters/');
  }
}

/** The app opens on the character last played. Only a phone with none sees this page. */
export async function load(): Promise<void> {
  const start = await whereToStart();
  if (start) redirect(307, start);
}
