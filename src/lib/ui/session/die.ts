import { fairDie } from '$lib/dice/random';

/** The app's own die. */
export const appDie = fairDie(() => crypto.getRandomValues(new Uint32Array(1))[0] ?? 0);
