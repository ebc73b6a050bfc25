<script lang="ts">
  import { page } from '$app/state';
  import RulebookLoader from '$lib/ui/rules/RulebookLoader.svelte';
  import RulebookShelf from '$lib/ui/rules/RulebookShelf.svelte';

  const id = $derived(page.url.searchParams.get('id') ?? undefined);
  const book = $derived(page.url.searchParams.get('book') ?? undefined);
  const whose = $derived({ id, book });
</script>

{#if id || book}
  {#key whose}<RulebookLoader {whose} />{/key}
{:else}
  <RulebookShelf />
{/if}
