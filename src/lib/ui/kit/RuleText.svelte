<script lang="ts">
  import type { Rule } from '$lib/engine';

  let { rule, heading = 'h3' }: { rule: Pick<Rule, 'text' | 'rulings' | 'credit'>; heading?: 'h2' | 'h3' } =
    $props();
</script>

{#each rule.text.split(/\n{2,}/).filter(Boolean) as paragraph, place (place)}<p dir="auto">
    {paragraph}
  </p>{/each}
{#if rule.rulings?.length}
  <svelte:element this={heading} class="caption">Tankard’s rulings, not the author’s</svelte:element>
  <ul class="stack">
    {#each rule.rulings as ruling, place (place)}<li>{ruling}</li>{/each}
  </ul>
{/if}
{#if rule.credit}<p class="hint credit">{rule.credit}</p>{/if}

<style>
  .credit {
    overflow-wrap: anywhere;
  }
  p {
    white-space: pre-line;
  }
</style>
