<!-- One line of a sentence, whose words wrap. -->
<script lang="ts">
  import type { Snippet } from 'svelte';

  interface Props {
    /** A control that stands at the line's end. */
    end?: Snippet;
    children: Snippet;
  }

  let { end, children }: Props = $props();
</script>

<div class="line">
  <div class="words">{@render children()}</div>
  {@render end?.()}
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
