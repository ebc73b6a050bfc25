<script lang="ts">
  import type { RuleText } from '$lib/rules/library/library';

  let { rule }: { rule: RuleText } = $props();
</script>

{#each rule.text.split(/\n{2,}/) as paragraph, place (place)}<p dir="auto">{paragraph}</p>{/each}
{#if rule.rulings?.length}
  <h2 class="caption">Where the author was silent</h2>
  <ul class="stack">
    {#each rule.rulings as ruling, place (place)}<li>{ruling}</li>{/each}
  </ul>
{/if}

<style>
  p {
    white-space: pre-line;
  }
</style>
