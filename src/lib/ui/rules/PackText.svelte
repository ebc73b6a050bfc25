<!-- One of a group's own rules, in the sentences that the editor shows. -->
<script lang="ts">
  import type { Rulebook } from '$lib/engine';
  import type { Pack } from '$lib/packs/pack';
  import type { Teller } from '$lib/packs/sentences';
  import RuleText from '../kit/RuleText.svelte';
  import HandoutPart from './HandoutPart.svelte';

  let { pack, teller, rulebook }: { pack: Pack; teller: Teller; rulebook: Rulebook } = $props();

  const lines = $derived([...teller.edits(pack), ...(pack.rulings ?? [])]);
</script>

<RuleText rule={{ text: pack.text ?? '' }} />
{#each pack.parts as part, place (place)}<HandoutPart {part} {teller} {rulebook} />{/each}
{#if lines.length > 0}
  <ul>
    {#each lines as line, place (place)}<li dir="auto">{line}</li>{/each}
  </ul>
{/if}
{#if pack.credit}<p class="hint credit" dir="auto">{pack.credit}</p>{/if}

<style>
  .credit {
    white-space: pre-line;
  }
</style>
