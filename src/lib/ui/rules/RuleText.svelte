<script lang="ts">
  import type { Rule } from '$lib/engine';

  let { rule }: { rule: Pick<Rule, 'text' | 'rulings'> } = $props();
</script>

{#each rule.text.split(/\n{2,}/).filter(Boolean) as paragraph, place (place)}<p dir="auto">
    {paragraph}
  </p>{/each}
{#if rule.rulings?.length}
  <h3 class="caption">Tankard’s rulings, not the author’s</h3>
  <ul class="stack">
    {#each rule.rulings as ruling, place (place)}<li>{ruling}</li>{/each}
  </ul>
{/if}

<style>
  p {
    white-space: pre-line;
  }
</style>
