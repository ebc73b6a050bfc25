<script lang="ts">
  import { page } from '$app/state';
  import EntryPage from '$lib/ui/tables/EntryPage.svelte';
  import { LiveLibrary } from '$lib/ui/tables/live-library.svelte';
  import MissingTable from '$lib/ui/tables/MissingTable.svelte';

  const library = new LiveLibrary();
  const entry = $derived(library.value?.get(page.url.searchParams.get('id') ?? ''));
</script>

{#if entry && library.value}
  {#key entry.id}
    <EntryPage {entry} library={library.value} find={page.url.searchParams.get('find') ?? undefined} />
  {/key}
{:else}
  <MissingTable {library} />
{/if}
