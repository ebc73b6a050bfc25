<!-- Draws its content one frame late, so that the first screenful is painted sooner. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { Growing } from './growing.svelte';

  let { children }: { children: Snippet } = $props();

  const drawn = new Growing({ first: 0, step: 1, total: () => 1 });
</script>

{#if drawn.count > 0}{@render children()}{/if}
