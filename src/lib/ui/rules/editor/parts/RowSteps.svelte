<!-- The effects of a table's row. They are edited on a copy, which counts only once the row is saved. -->
<script lang="ts">
  import { valuesIn } from '$lib/rules/homebrew/faults';
  import type { PartOf, Step } from '$lib/rules/homebrew/schema';
  import { untrack } from 'svelte';
  import StepList from '../fields/StepList.svelte';

  interface Props {
    table: PartOf<'table'>;
    start: Step[] | undefined;
    onchange: (steps: Step[]) => void;
  }

  let { table, start, onchange }: Props = $props();

  let steps = $state(untrack(() => $state.snapshot(start ?? [])) as Step[]);

  const values = $derived(valuesIn({ ...table, rows: [{ min: null, max: null, text: '', steps }] }));

  $effect(() => {
    const changed = $state.snapshot(steps) as Step[];
    untrack(() => onchange(changed));
  });
</script>

<StepList label="Effects" {values} bind:steps />
