<!-- A failed read must never look like an empty list. -->
<script lang="ts">
  import { address } from './address';
  import Button from './Button.svelte';
  import type { Live } from './live.svelte';
  import Notice from './Notice.svelte';

  let { of: query }: { of: Pick<Live<unknown>, 'error' | 'retry'> } = $props();
</script>

{#if query.error}
  <Notice title="Could not read your data">
    {query.error.message} Nothing has been deleted.
    {#snippet action()}
      {#if query.error?.retryable}
        <Button onclick={() => query.retry()}>Try again</Button>
      {:else}
        <a class="button" href={address('data/')}>Backups and data</a>
      {/if}
    {/snippet}
  </Notice>
{/if}
