<script lang="ts">
  import Button from '../kit/Button.svelte';
  import Notice from '../kit/Notice.svelte';
  import type { Draft } from './draft.svelte';

  let { draft }: { draft: Draft } = $props();
</script>

{#if draft.keeping.problem}
  <Notice title="Not saved">
    {draft.keeping.problem}
    {#snippet action()}<Button onclick={() => draft.keep()}>Retry</Button>{/snippet}
  </Notice>
{/if}
