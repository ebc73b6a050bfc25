<script lang="ts">
  import Button from './Button.svelte';
  import Notice from './Notice.svelte';
  import { carryUnwritten, unsaved } from './unsaved.svelte';

  const failures = $derived([...unsaved.values()]);
</script>

<svelte:window
  onpagehide={carryUnwritten}
  onbeforeunload={(event) => failures.length > 0 && event.preventDefault()}
/>

{#if failures[0]}
  <div>
    <Notice title="Not saved">
      {failures[0].reason}
      {#snippet action()}
        <Button onclick={() => Promise.all(failures.map(({ retry }) => retry()))}>Retry</Button>
      {/snippet}
    </Notice>
  </div>
{/if}

<style>
  div {
    position: sticky;
    z-index: 10;
    top: env(safe-area-inset-top);
    background: var(--card);
  }
</style>
