<script lang="ts">
  import { fieldFaults, valuesIn } from '$lib/packs/checks/faults';
  import { shapeFaults } from '$lib/packs/checks/shapes';
  import { fieldsOf } from '$lib/packs/parts';
  import type { Part } from '$lib/packs/parts/kind';
  import { wordingsIn } from '$lib/packs/writing/forms';
  import type { ClassPart } from '$lib/packs/writing/level-table';
  import LineReview from '../../../gm/monsters/LineReview.svelte';
  import { getBench } from '../bench.svelte';
  import Fields from '../fields/Fields.svelte';
  import { Scope, setScope } from '../scope.svelte';
  import LevelTable from './LevelTable.svelte';
  import LookupForm from './LookupForm.svelte';
  import ReferenceForm from './ReferenceForm.svelte';
  import TableForm from './TableForm.svelte';

  let { part }: { part: Part } = $props();

  const bench = getBench();
  const fields = $derived(fieldsOf(part.kind));
  const plain = $derived(bench.draft.plain.rulebook);

  setScope(
    new Scope(
      () => [...fieldFaults(part, fields, bench.checker), ...shapeFaults(part, bench.checker)],
      () => valuesIn(part, bench.checker)
    )
  );
</script>

<Fields form={part.kind} {fields} holder={part} at={bench.nameOf(part)} wordings={wordingsIn(part, plain)}>
  {#if part.kind === 'table'}
    <TableForm {part} />
  {:else if part.kind === 'reference'}
    <ReferenceForm {part} />
  {:else if part.kind === 'lookup'}
    <LookupForm {part} />
  {:else if part.kind === 'class'}
    <LevelTable part={part as ClassPart} />
  {:else if part.kind === 'monster'}
    <LineReview line={String(part.line ?? '')} name={part.name} rulebook={bench.rulebook} />
  {/if}
</Fields>
