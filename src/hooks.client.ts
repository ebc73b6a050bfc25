import type { ClientInit } from '@sveltejs/kit';
import { persistOnceUsed } from '$lib/ui/data/persistence';
import { installation } from '$lib/ui/install/installation.svelte';

export const init: ClientInit = () => {
  installation.start();
  persistOnceUsed();
};
