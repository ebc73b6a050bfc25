<!-- What has to be so for a move or a modifier to apply. -->
<script lang="ts">
  import type { Fact } from '$lib/rules/packs/schema';
  import type { Use } from '$lib/rules/packs/uses';
  import { FACTS, firstChoices } from '$lib/rules/packs/writing/new-steps';
  import { getBench } from '../bench.svelte';
  import Pick from './Pick.svelte';
  import TestFields from './TestFields.svelte';

  let { only = $bindable(), use }: { only: Fact | undefined; use: Use } = $props();

  const bench = getBench();
</script>

<Pick
  label="Depends on"
  none="Nothing"
  choices={FACTS}
  bind:value={() => only?.is, (is) => (only = is && FACTS[is].make(firstChoices(bench.checker)))}
/>
{#if only}<TestFields {use} bind:test={only} />{/if}
