<script lang="ts">
  import type { PartOf } from '$lib/rules/packs/schema';
  import { freeId } from '$lib/rules/packs/writing/new-parts';
  import { getBench } from '../bench.svelte';
  import Entries from '../fields/Entries.svelte';
  import ModifierList from '../fields/ModifierList.svelte';
  import Words from '../fields/Words.svelte';

  type Stage = PartOf<'ladder'>['stages'][number];

  let { part }: { part: PartOf<'ladder'> } = $props();

  const bench = getBench();

  /** A new stage starts from the one before, since each replaces it. */
  function nextStage(): Stage {
    const id = freeId(`${part.id} stage`, (each) => bench.rulebook.conditions.has(each));
    return {
      id,
      name: `${part.name} ${part.stages.length + 1}`,
      modifiers: $state.snapshot(part.stages.at(-1)?.modifiers ?? [])
    };
  }

  function titleOf({ name, modifiers }: Stage): string {
    return [name, bench.teller.modifiers(modifiers)].filter(Boolean).join(': ');
  }
</script>

<Entries
  ordered
  label="Stages, mildest first"
  noun="stage"
  {titleOf}
  onadd={(add) => add(nextStage())}
  bind:entries={part.stages}
>
  {#snippet form(stage)}
    <Words label="Name of the stage" bind:value={stage.name} />
    <Words long label="What it is like" bind:value={stage.text} />
    <ModifierList bind:modifiers={stage.modifiers} />
  {/snippet}
</Entries>
