<!-- What the importer had to guess. -->
<script lang="ts">
  import { counted } from '$lib/engine/words';
  import Notice from '../kit/Notice.svelte';
  import LongList from './LongList.svelte';

  let { notices }: { notices: string[] } = $props();

  const MOST_UNFOLDED = 3;
</script>

{#snippet list()}
  <LongList label="Guesses" items={notices}>
    {#snippet item(notice)}<p>{notice}</p>{/snippet}
  </LongList>
{/snippet}

{#if notices.length > MOST_UNFOLDED}
  <details>
    <summary>{counted(notices.length, 'guess', 'guesses')} to check</summary>
    {@render list()}
  </details>
{:else if notices.length > 0}
  <Notice tone="plain">{@render list()}</Notice>
{/if}
