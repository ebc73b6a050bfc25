import type { ClientInit } from '@sveltejs/kit';
import { persistOnceUsed } from '$lib/ui/data/persistence';
import { installation } from '$lib/ui/install/installation.svelte';
import { warmUp } from '$lib/ui/session/opening';

export const init: ClientInit = () => {
  warmUp(new URLSearchParams(location.search).get('id'));
  // Asked for now, the font is there for the first paint, which saves laying the page out twice.
  document.fonts.load('700 1em Alegreya').catch(() => undefined);
  installation.start();
  persistOnceUsed();
};
