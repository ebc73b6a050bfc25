<script lang="ts">
  import { goto, preloadCode } from '$app/navigation';
  import { address } from '$lib/ui/kit/address';
  import { findLastPlayed } from '$lib/ui/session/opening';
  import { onMount } from 'svelte';

  let isFirstVisit = $state(false);

  async function openLastPlayed(): Promise<void> {
    const [stored] = await Promise.all([findLastPlayed(), preloadCode(address('play/'))]);
    if (stored) await goto(address('play/', { id: stored.character.id }), { replaceState: true });
    else isFirstVisit = true;
  }

  // The roster says what is wrong when a character cannot be read.
  onMount(() => void openLastPlayed().catch(() => goto(address('characters/'), { replaceState: true })));
</script>

{#if isFirstVisit}
  {#await import('$lib/ui/roster/Welcome.svelte') then { default: Welcome }}<Welcome />{/await}
{/if}
