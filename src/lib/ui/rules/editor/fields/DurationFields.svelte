<script lang="ts">
  import { capitalised } from '$lib/engine';
  import { TIME_UNITS, type Duration } from '$lib/packs/fields';
  import FormulaField from './FormulaField.svelte';
  import Pair from './Pair.svelte';
  import Pick from './Pick.svelte';

  interface Props {
    label: string;
    lasts: Duration | undefined;
    values: string[];
    error?: string;
    /** The words for having no duration, where that is allowed. */
    none?: string;
  }

  let { label, lasts = $bindable(), values, error, none }: Props = $props();
</script>

<Pair>
  <Pick
    {label}
    choices={TIME_UNITS.map((id) => ({ id, name: capitalised(id) }))}
    {none}
    bind:value={() => lasts?.unit, (unit) => (lasts = unit && { amount: lasts?.amount ?? '1', unit })}
  />
  {#if lasts}<FormulaField label="How many" {values} fault={error} bind:value={lasts.amount} />{/if}
</Pair>
