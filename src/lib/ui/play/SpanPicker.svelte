<script lang="ts">
  import type { Span } from '$lib/engine/time';
  import Segmented from '../kit/Segmented.svelte';
  import Stepper from '../kit/Stepper.svelte';

  interface Props {
    /** Unset for something that lasts until it is ended. */
    span: Span | undefined;
    /** Offers "No end". */
    endless?: boolean;
  }

  let { span = $bindable(), endless }: Props = $props();

  const UNITS = [
    { value: 'rounds', label: 'Rounds' },
    { value: 'turns', label: 'Turns' },
    { value: 'hours', label: 'Hours' },
    { value: 'days', label: 'Days' }
  ];

  const [unit, count] = $derived(Object.entries(span ?? {})[0] ?? ['endless', 1]);

  function set(chosen: string, amount: number): void {
    span = chosen === 'endless' ? undefined : { [chosen]: amount };
  }
</script>

<Segmented
  label="How long"
  options={endless ? [{ value: 'endless', label: 'No end' }, ...UNITS] : UNITS}
  value={unit}
  onchange={(chosen) => set(chosen, count)}
/>
{#if span}<Stepper
    label="How many {unit}"
    value={count}
    min={1}
    max={999}
    onchange={(amount) => set(unit, amount)}
  />{/if}
