<!-- One line of a sentence, whose words wrap. -->
<script lang="ts">
  import X from '@lucide/svelte/icons/x';
  import type { Snippet } from 'svelte';
  import Button from '../../../kit/Button.svelte';

  interface Props {
    /** What removing it is called, and what that does. */
    removal?: { label: string; remove(): void };
    children: Snippet;
  }

  let { removal, children }: Props = $props();
</script>

<div class="line">
  <div class="words">{@render children()}</div>
  {#if removal}
    <Button variant="quiet" aria-label={removal.label} onclick={removal.remove}>
      <X size={16} color="var(--soft)" />
    </Button>
  {/if}
</div>

<style>
  .line {
    display: flex;
    align-items: start;
  }
  .words {
    display: flex;
    flex: 1;
    flex-wrap: wrap;
    align-items: center;
    gap: 4px 6px;
    min-width: 0;
  }
</style>
