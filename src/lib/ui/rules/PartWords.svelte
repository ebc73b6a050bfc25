<!-- What a part does, as the players read it. -->
<script lang="ts">
  import type { Part } from '$lib/packs/parts/kind';
  import type { Teller } from '$lib/packs/sentences';
  import { titleOf } from '$lib/packs/writing/kinds';

  /** `under` is the heading that it stands under, which it need not repeat. */
  let { part, teller, under }: { part: Part; teller: Teller; under?: string } = $props();

  const { sentence, lines } = $derived(teller.outline(part));
</script>

<div dir="auto">
  <p>
    {#if titleOf(part) !== under}<strong>{titleOf(part)}.</strong>{/if}
    {part.text}
    {sentence}
  </p>
  {#each lines as { depth, words }, place (place)}
    <p class="step" style:--depth={Math.min(depth, 6)}>{words}</p>
  {/each}
</div>

<style>
  .step {
    margin-inline-start: calc(var(--depth) * 0.75em);
    padding-block: 2px;
    padding-inline-start: 0.6em;
    border-inline-start: 2px solid var(--edge);
  }
</style>
