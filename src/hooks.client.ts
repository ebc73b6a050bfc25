import type { ClientInit } from '@sveltejs/kit';
import { installation } from '$lib/ui/install/installation.svelte';

export const init: ClientInit = () => installation.start();
