<script lang="ts">
  import type { Duration } from '$lib/rules/packs/schema';
  import FormulaField from './FormulaField.svelte';
  import Pair from './Pair.svelte';
  import Pick from './Pick.svelte';

  interface Props {
    lasts: Duration | undefined;
    values?: string[];
    /** The words for having no duration, where that is allowed. */
    none?: string;
  }

  let { lasts = $bindable(), values, none }: Props = $props();

  const UNITS = { rounds: 'Rounds', minutes: 'Minutes', turns: 'Turns', hours: 'Hours', days: 'Days' };
</script>

<Pair>
  <Pick
    label="Lasts"
    choices={UNITS}
    {none}
    bind:value={() => lasts?.unit, (unit) => (lasts = unit && { amount: lasts?.amount ?? '1', unit })}
  />
  {#if lasts}<FormulaField label="How many" use={{ dice: true, values }} bind:value={lasts.amount} />{/if}
</Pair>
