<script lang="ts">
  import { goto, preloadCode } from '$app/navigation';
  import { address } from '$lib/ui/kit/address';
  import { open } from '$lib/ui/session/opening';
  import { onMount } from 'svelte';

  let isFirstVisit = $state(false);

  async function openLastPlayed(): Promise<void> {
    const [opened] = await Promise.all([open(), preloadCode(address('play/'))]);
    if (opened) await goto(address('play/', { id: opened.stored.character.id }), { replaceState: true });
    else isFirstVisit = true;
  }

  // The roster says what is wrong when a character cannot be read.
  onMount(() => void openLastPlayed().catch(() => goto(address('characters/'), { replaceState: true })));
</script>

{#if isFirstVisit}
  {#await import('$lib/ui/roster/Welcome.svelte') then { default: Welcome }}<Welcome />{/await}
{/if}
