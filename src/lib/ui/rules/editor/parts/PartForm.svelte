<script lang="ts">
  import { signed } from '$lib/engine';
  import { NUMBER_KINDS, valuesIn } from '$lib/rules/packs/faults';
  import { typedName } from '$lib/rules/packs/formulas';
  import type { Part } from '$lib/rules/packs/schema';
  import { getBench } from '../bench.svelte';
  import Figures from '../fields/Figures.svelte';
  import ModifierList from '../fields/ModifierList.svelte';
  import OnlyFields from '../fields/OnlyFields.svelte';
  import Words from '../fields/Words.svelte';
  import ClassForm from './ClassForm.svelte';
  import ConditionForm from './ConditionForm.svelte';
  import ItemForm from './ItemForm.svelte';
  import LadderForm from './LadderForm.svelte';
  import MoveForm from './MoveForm.svelte';
  import PeopleFields from './PeopleFields.svelte';
  import ReferenceForm from './ReferenceForm.svelte';
  import SkillForm from './SkillForm.svelte';
  import SpellForm from './SpellForm.svelte';
  import TableForm from './TableForm.svelte';
  import TrackerForm from './TrackerForm.svelte';

  let { part }: { part: Part } = $props();

  const bench = getBench();
  const values = $derived(valuesIn(part));
</script>

{#if part.kind !== 'table'}
  <Words
    label="Name"
    hint={NUMBER_KINDS.includes(part.kind) ? `In formulas: ${typedName(part.id)}` : undefined}
    bind:value={part.name}
  />
{/if}

{#if part.kind === 'counter' || part.kind === 'die' || part.kind === 'number'}
  <TrackerForm {part} />
{:else if part.kind === 'ladder'}
  <LadderForm {part} />
{:else if part.kind === 'condition'}
  <ConditionForm {part} {values} />
{:else if part.kind === 'bonus'}
  <OnlyFields use={{ feeds: part.modifiers.map(({ to }) => to) }} bind:only={part.only} />
  <ModifierList bind:modifiers={part.modifiers} />
{:else if part.kind === 'move'}
  <MoveForm {part} {values} />
{:else if part.kind === 'table'}
  <TableForm {part} />
{:else if part.kind === 'reference'}
  <ReferenceForm {part} />
{:else if part.kind === 'item'}
  <ItemForm {part} {values} />
{:else if part.kind === 'spell'}
  <SpellForm {part} {values} />
{:else if part.kind === 'skill'}
  <SkillForm {part} />
{:else if part.kind === 'class'}
  <ClassForm {part} />
{:else}
  <Figures
    label="Changes to scores, at creation"
    of={bench.draft.plain.rulebook.scores}
    min={-99}
    format={signed}
    bind:figures={part.scores}
  />
  <PeopleFields {part} />
{/if}

{#if part.kind !== 'table' && part.kind !== 'item'}<Words
    long
    label="Description"
    bind:value={part.text}
  />{/if}
