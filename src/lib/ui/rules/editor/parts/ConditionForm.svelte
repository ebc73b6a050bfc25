<script lang="ts">
  import type { PartOf } from '$lib/rules/packs/schema';
  import Switch from '../../../kit/Switch.svelte';
  import DurationFields from '../fields/DurationFields.svelte';
  import ModifierList from '../fields/ModifierList.svelte';
  import Pick from '../fields/Pick.svelte';
  import StepList from '../fields/StepList.svelte';

  let { part, values }: { part: PartOf<'condition'>; values: string[] } = $props();

  const EVERY = {
    rounds: 'Each round',
    minutes: 'Each minute',
    turns: 'Each turn',
    hours: 'Each hour',
    days: 'Each day'
  };
</script>

<DurationFields none="Until it is ended" bind:lasts={part.lasts} />
<ModifierList bind:modifiers={part.modifiers} />
<div>
  <Switch label="Unable to act" hint="No attacks and no spells" bind:checked={part.helpless} />
  <Switch label="A good thing to have" bind:checked={part.good} />
  <Switch label="Adds up" hint="Otherwise gaining it again only renews it" bind:checked={part.stacks} />
</div>
<Pick label="Steps that repeat while it lasts" none="None" choices={EVERY} bind:value={part.every} />
{#if part.every}<StepList label={EVERY[part.every]} {values} bind:steps={part.steps} />{/if}
<StepList label="When its time runs out" {values} bind:steps={part.ending} />
