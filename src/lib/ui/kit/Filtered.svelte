<!-- A list that gains a search box when it is long. -->
<script lang="ts" generics="Thing extends { id: string; name: string }">
  import { fold, holdsAll, wordsOf } from '$lib/tables/search';
  import type { Snippet } from 'svelte';
  import SearchBox from './SearchBox.svelte';

  let { things, row }: { things: readonly Thing[]; row: Snippet<[Thing]> } = $props();

  const LONG_LIST = 12;

  let typed = $state('');

  const words = $derived(wordsOf(typed));
  const found = $derived(things.filter(({ name }) => holdsAll(fold(name), words)));
</script>

{#if things.length > LONG_LIST}<SearchBox label="Search" bind:value={typed} />{/if}
<div class={['list', { searched: typed !== '' }]}>
  {#each found as thing (thing.id)}
    <div>{@render row(thing)}</div>
  {:else}
    <p class="hint">Nothing matches.</p>
  {/each}
</div>

<style>
  /* Keeps the search box above the phone's keyboard as the list shrinks. */
  .searched {
    min-height: 55dvh;
  }
</style>
