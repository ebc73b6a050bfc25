import type { ClientInit } from '@sveltejs/kit';
import { persistOnceUsed } from '$lib/ui/data/persistence';
import { installation } from '$lib/ui/install/installation.svelte';
import { address } from '$lib/ui/kit/address';
import { loadRulebookAhead, startOnLastPlayed } from '$lib/ui/session/last-played';
import { openAhead } from '$lib/ui/session/session.svelte';

export const init: ClientInit = () => {
  startOnLastPlayed();

  // These load while the framework starts. Whatever fails here fails again when it is needed, and is reported then.
  const id = new URLSearchParams(location.search).get('id');
  void Promise.allSettled([
    id && loadRulebookAhead(id),
    id && location.pathname === address('play/') && openAhead(id),
    document.fonts.load('700 1em Alegreya')
  ]);
  installation.start();
  persistOnceUsed();
};
