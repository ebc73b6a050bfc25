<!-- One part as sentences. Its link opens the form that has every field. -->
<script lang="ts">
  import type { Modifier } from '$lib/engine';
  import type { Field } from '$lib/packs/fields';
  import { fieldsOf, PART_KINDS } from '$lib/packs/parts';
  import type { Part } from '$lib/packs/parts/kind';
  import { TRIGGERS, type When } from '$lib/packs/parts/triggers';
  import { choicesOf } from '$lib/packs/writing/choices';
  import { changesWith, hasValue, type Holder } from '$lib/packs/writing/forms';
  import { kindInWords, titleOf } from '$lib/packs/writing/kinds';
  import { isPlainList, nextStage, STAGE_STAMP_LENGTH } from '$lib/packs/writing/starters';
  import { newId } from '$lib/store/ids';
  import SlidersHorizontal from '@lucide/svelte/icons/sliders-horizontal';
  import X from '@lucide/svelte/icons/x';
  import Button from '../../../kit/Button.svelte';
  import { getBench } from '../bench.svelte';
  import Mistake from '../fields/Mistake.svelte';
  import Clauses from './Clauses.svelte';
  import Line from './Line.svelte';
  import Modifiers from './Modifiers.svelte';
  import PickedWord from './PickedWord.svelte';
  import Rows from './Rows.svelte';
  import Steps from './Steps.svelte';
  import TypedWord from './TypedWord.svelte';
  import Word from './Word.svelte';

  let { part, href }: { part: Part; href: string } = $props();

  const WHEN = Object.entries(TRIGGERS).map(([id, { name, group }]) => ({ id, name, group }));

  const bench = getBench();
  const { kind } = $derived(part);
  const fields = $derived(fieldsOf(kind));
  const stages = $derived((part.stages ?? []) as (Holder & { modifiers?: Modifier[] })[]);
  const people = $derived(fields.for ? choicesOf('people', bench.checker) : []);
  const when = $derived((part.when ?? 'button') as When);
  const sentence = $derived(
    (PART_KINDS[kind]?.sentence ?? []).filter((clause) => !/\{(for|when|of|stages)\}/.test(clause))
  );
  const blocks = $derived(
    Object.keys(fields).filter(
      (key) =>
        fields[key]?.type === 'steps' && (hasValue(part[key]) || kind === 'move' || kind === 'procedure')
    )
  );
</script>

<div class="card stack">
  <div class="spread">
    <small>{kindInWords(kind).name}</small>
    <a class="button quiet" {href} aria-label={titleOf(part)}><SlidersHorizontal size={18} /></a>
  </div>
  <Line>
    {#if fields.for}
      <PickedWord
        label="Who has it"
        words={people.find(({ id }) => id === part.for)?.name ?? 'All'}
        none="All"
        value={part.for as string | undefined}
        choices={people}
        onpick={(who) => (part.for = who)}
      />
      <span>{part.for && part.for !== 'casters' ? 'has' : 'have'}</span>
    {/if}
    {#if kind === 'procedure'}
      <strong>{titleOf(part)}</strong>
    {:else if kind !== 'move' || when === 'button'}
      <TypedWord
        label="{kindInWords(kind).name}’s name"
        value={part.name}
        ontype={(name) => (part.name = name)}
      />
    {/if}
    {#if kind === 'move'}
      <PickedWord
        label="When"
        words={TRIGGERS[when].name}
        value={when}
        choices={WHEN}
        onpick={(id) => Object.assign(part, changesWith('move', 'when', id, part, bench.checker))}
      />
      {#if hasValue(part.of)}<Word form="move" key="of" field={fields.of as Field} holder={part} />{/if}
    {/if}
    {#if kind === 'ladder'}<span>in stages:</span>{/if}
    <Clauses form={kind} {sentence} {fields} holder={part} />
    {#if kind === 'condition' || kind === 'bonus' || hasValue(part.modifiers)}
      <Modifiers holder={part as { modifiers?: Modifier[] }} />
    {/if}
  </Line>
  {#each stages as stage (stage)}
    <Line>
      {#snippet end()}
        <Button
          variant="quiet"
          aria-label="Remove: {stage.name}"
          onclick={() => (part.stages = stages.filter((each) => each !== stage))}
        >
          <X size={16} color="var(--soft)" />
        </Button>
      {/snippet}
      <TypedWord
        label="Stage’s name"
        value={String(stage.name)}
        ontype={(name) => Object.assign(stage, changesWith('stages', 'name', name, stage, bench.checker))}
      />
      <Modifiers holder={stage} />
    </Line>
  {/each}
  {#if kind === 'ladder'}
    <div>
      <Button
        variant="quiet"
        onclick={() =>
          (part.stages = [...stages, nextStage($state.snapshot(part) as Part, newId(STAGE_STAMP_LENGTH))])}
      >
        Add a stage
      </Button>
    </div>
  {/if}
  {#if kind === 'table'}
    {#if isPlainList(part)}<Rows {part} />{:else}<p class="hint">
        {bench.teller.part(bench.frozen(part))}
      </p>{/if}
  {/if}
  {#each blocks as key (key)}<Steps
      holder={part}
      {key}
      heading={key === 'ending' ? 'at its end' : undefined}
    />{/each}
  <Mistake error={bench.faultsOf(part)[0]?.message} />
</div>

<style>
  .card {
    gap: 6px;
    padding-block-start: 0;
  }
  .spread {
    margin-block-end: -8px;
    margin-inline-end: -8px;
  }
</style>
