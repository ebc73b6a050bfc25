<!-- A button where there is something to do, and plain content where a sheet is only being read. -->
<script lang="ts">
  import type { Snippet } from 'svelte';

  interface Props {
    onclick?: () => void;
    /** Drawn as a key, with an edge. */
    tile?: boolean;
    label?: string;
    children: Snippet;
  }

  let { onclick, tile, label, children }: Props = $props();
</script>

{#if onclick}
  <button type="button" class={{ tile }} aria-label={label} {onclick}>{@render children()}</button>
{:else}
  <div class={{ tile }}>{@render children()}</div>
{/if}

<style>
  button,
  div {
    display: grid;
    align-content: center;
    justify-content: stretch;
    gap: 0;
    width: 100%;
    padding: 0;
    border: 0;
    background: none;
    font-weight: 400;
    line-height: 1.2;
    text-align: inherit;
  }
  .tile {
    min-height: 48px;
    padding: 5px 1px;
    border: 1px solid var(--edge);
    border-radius: var(--radius);
    background: var(--control);
    text-align: center;
  }
</style>
