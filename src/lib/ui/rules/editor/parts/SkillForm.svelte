<script lang="ts">
  import type { PartOf } from '$lib/rules/packs/schema';
  import { tagsAmong } from '$lib/rules/packs/writing/new-parts';
  import Stepper from '../../../kit/Stepper.svelte';
  import { getBench } from '../bench.svelte';
  import Pick from '../fields/Pick.svelte';
  import Several from '../fields/Several.svelte';

  let { part }: { part: PartOf<'skill'> } = $props();

  const { draft } = getBench();
</script>

<Pick label="Goes with" none="No ability" choices={draft.plain.rulebook.scores} bind:value={part.ability} />
<Stepper
  label="Untrained rating"
  min={0}
  max={100}
  format={(start) => (part.start === undefined ? 'Usual' : String(start))}
  value={part.start ?? 0}
  onchange={(start) => (part.start = start)}
/>
<Several
  label="Counts as"
  choices={tagsAmong(draft.plain.rulebook.skills.values())}
  bind:chosen={part.tags}
/>
