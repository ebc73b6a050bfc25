<script lang="ts">
  import type { Snippet } from 'svelte';

  let { children }: { children: Snippet } = $props();
</script>

<span>{@render children()}</span>

<style>
  span {
    position: relative;
    display: inline-grid;
    place-items: center;
    min-width: var(--tap);
    max-width: 100%;
    min-height: var(--tap);
    padding-inline: 10px;
    border-radius: var(--radius);
    background: var(--control);
    box-shadow: inset 0 0 0 1px var(--edge);
    color: var(--gold);
  }
  span:has(:global(select:focus-visible)) {
    outline: 2px solid var(--gold);
  }
</style>
