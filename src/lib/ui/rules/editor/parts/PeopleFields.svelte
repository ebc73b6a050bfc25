<!-- What classes and races share. -->
<script lang="ts">
  import type { Feature } from '$lib/engine';
  import type { PartOf } from '$lib/rules/packs/schema';
  import { usesMaximum } from '$lib/rules/packs/uses';
  import { figuresAmong, tagsAmong } from '$lib/rules/packs/writing/new-parts';
  import Stepper from '../../../kit/Stepper.svelte';
  import { getBench } from '../bench.svelte';
  import Entries from '../fields/Entries.svelte';
  import Figures from '../fields/Figures.svelte';
  import FormulaField from '../fields/FormulaField.svelte';
  import ModifierList from '../fields/ModifierList.svelte';
  import Several from '../fields/Several.svelte';
  import Words from '../fields/Words.svelte';

  let { part }: { part: PartOf<'class' | 'race'> } = $props();

  const { draft } = getBench();
  const siblings = $derived([...draft.plain.rulebook[part.kind === 'class' ? 'classes' : 'races'].values()]);
  const topLevel = $derived(part.kind === 'class' ? part.xp.length : 0);

  function titleOf({ name, level = 1, uses }: Feature): string {
    return [name, level > 1 && `from level ${level}`, uses && `uses a day: ${uses}`]
      .filter(Boolean)
      .join(', ');
  }
</script>

<Entries
  label="Features and powers"
  noun="feature"
  {titleOf}
  onadd={(add) => add({ name: `Feature ${part.features.length + 1}` })}
  bind:entries={part.features}
>
  {#snippet form(feature)}
    <Words label="Name of the feature" bind:value={feature.name} />
    <Words long label="What it does" bind:value={feature.text} />
    {#if topLevel > 1}
      <Stepper
        label="From level"
        min={1}
        max={topLevel}
        value={feature.level ?? 1}
        onchange={(level) => (feature.level = level)}
      />
    {/if}
    <FormulaField
      label="Uses a day"
      placeholder="No limit"
      use={{ optional: true, feeds: [usesMaximum(feature.name)] }}
      bind:value={() => feature.uses, (uses) => (feature.uses = uses?.trimStart())}
    />
    <ModifierList bind:modifiers={feature.modifiers} />
  {/snippet}
</Entries>
<Several label="Counts as" choices={tagsAmong(siblings)} bind:chosen={part.tags} />
<div>
  <Figures label="Minimum scores" of={draft.plain.rulebook.scores} bind:figures={part.requires} />
  <Figures label="This game’s other figures" of={figuresAmong(siblings)} bind:figures={part.figures} />
</div>
