<!-- The steps of a row, which is not in its table until its sheet is closed. -->
<script lang="ts">
  import { fieldFaults, valuesIn } from '$lib/packs/checks/faults';
  import type { Step, TableRow } from '$lib/packs/fields';
  import { fieldsOf } from '$lib/packs/parts';
  import type { Part } from '$lib/packs/parts/kind';
  import { getBench } from '../bench.svelte';
  import StepList from '../fields/StepList.svelte';
  import { Scope, setScope } from '../scope.svelte';

  let { part, row, onchange }: { part: Part; row: TableRow; onchange: (steps?: Step[]) => void } = $props();

  const bench = getBench();
  const alone = $derived({ ...part, rows: [row] });

  setScope(
    new Scope(
      () => fieldFaults(alone, fieldsOf('table'), bench.checker),
      () => valuesIn(alone, bench.checker)
    )
  );
</script>

<StepList
  label="Effects"
  at="{bench.nameOf(part)}.{row.min}"
  bind:steps={() => row.steps, (steps) => onchange(steps?.length ? steps : undefined)}
/>
