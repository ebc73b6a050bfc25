<!-- Every name that a formula can hold, for whoever does not know how it starts. -->
<script lang="ts">
  import type { Option } from '$lib/engine';
  import { fold, holdsAll, wordsOf } from '$lib/tables/search';
  import Dialog from '../../../kit/Dialog.svelte';
  import Row from '../../../kit/Row.svelte';
  import SearchBox from '../../../kit/SearchBox.svelte';

  let { names, onpick, onclose }: { names: Option[]; onpick: (id: string) => void; onclose: () => void } =
    $props();

  const MOST_SHOWN = 40;

  let typed = $state('');

  const words = $derived(wordsOf(typed));
  const found = $derived(names.filter(({ id, name }) => holdsAll(fold(`${name} ${id}`), words)));
</script>

<Dialog title="Names" subtitle="Search for a number, a condition, an item, a class or a race" {onclose}>
  <SearchBox label="Search" bind:value={typed} />
  <div class="list">
    {#each found.slice(0, MOST_SHOWN) as { id, name } (id)}
      <Row title={id} detail={name} onclick={() => onpick(id)} />
    {:else}
      <p class="hint">Nothing matches.</p>
    {/each}
  </div>
  {#if found.length > MOST_SHOWN}<p class="hint">
      And {found.length - MOST_SHOWN} more, which a search finds.
    </p>{/if}
</Dialog>

<style>
  /* Keeps the search box above the phone's keyboard as the list shrinks. */
  .list {
    min-height: 55dvh;
  }
</style>
