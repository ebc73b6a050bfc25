<script lang="ts">
  import { page } from '$app/state';
  import { blankTable } from '$lib/store/kinds/table';
  import { LiveLibrary } from '$lib/ui/tables/live-library.svelte';
  import MissingTable from '$lib/ui/tables/MissingTable.svelte';
  import OwnTable from '$lib/ui/tables/OwnTable.svelte';

  const library = new LiveLibrary();

  const id = $derived(page.url.searchParams.get('id') ?? '');
  const isNew = $derived(page.url.searchParams.has('new'));
  const stored = $derived(library.value?.get(id)?.own ? library.value.findTable(id) : undefined);
</script>

{#if library.value && (stored || isNew)}
  {#key id}<OwnTable start={stored ?? blankTable(id)} library={library.value} {isNew} />{/key}
{:else}
  <MissingTable {library} />
{/if}
