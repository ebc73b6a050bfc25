<script lang="ts">
  import type { Part, PartKind } from '$lib/rules/homebrew/schema';
  import {
    blankPart,
    builtIns,
    copyOf,
    idForPart,
    PART_KINDS,
    renamed
  } from '$lib/rules/homebrew/writing/new-parts';
  import BottomSheet from '../../kit/BottomSheet.svelte';
  import Field from '../../kit/Field.svelte';
  import Row from '../../kit/Row.svelte';
  import { getBench } from './bench.svelte';
  import Pick from './fields/Pick.svelte';

  let { onadd, onclose }: { onadd: (part: Part) => void; onclose: () => void } = $props();

  const bench = getBench();
  const KINDS = Object.keys(PART_KINDS) as PartKind[];
  const GROUPS = [...new Set(KINDS.map((each) => PART_KINDS[each].group))];

  let kind = $state<PartKind>();
  let name = $state(bench.rule.parts.length === 0 ? bench.rule.name : '');
  let model = $state<string>();

  const plain = $derived(bench.draft.plain.rulebook);

  function add(event: SubmitEvent): void {
    event.preventDefault();
    if (!kind) return;
    const id = idForPart(kind, name, bench.checker, bench.draft.snapshot.homebrew);
    onadd(
      model
        ? renamed(copyOf(kind, model, plain), id, name.trim())
        : blankPart(kind, id, name.trim(), bench.rulebook)
    );
  }
</script>

<BottomSheet title="Add a part" {onclose}>
  {#each GROUPS as group (group)}
    <h3 class="caption">{group}</h3>
    <div class="list">
      {#each KINDS.filter((each) => PART_KINDS[each].group === group) as each (each)}
        <Row title={PART_KINDS[each].name} detail={PART_KINDS[each].hint} onclick={() => (kind = each)} />
      {/each}
    </div>
  {/each}
</BottomSheet>

{#if kind}
  {const models = $derived(builtIns(kind, plain))}
  <BottomSheet title="New {PART_KINDS[kind].name.toLowerCase()}" onclose={() => (kind = model = undefined)}>
    <form class="stack" onsubmit={add}>
      <Field label="Name">
        <input dir="auto" required pattern=".*\S.*" maxlength="120" bind:value={name} />
      </Field>
      {#if models.length > 0}<Pick
          label="Start from a copy of"
          none="Nothing"
          choices={models}
          bind:value={model}
        />{/if}
      <button class="primary">Add</button>
    </form>
  </BottomSheet>
{/if}
