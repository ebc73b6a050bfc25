<script lang="ts">
  import type { Modifier } from '$lib/engine';
  import Segmented from '../../../kit/Segmented.svelte';
  import { getBench } from '../bench.svelte';
  import Entries from './Entries.svelte';
  import FormulaField from './FormulaField.svelte';
  import Pair from './Pair.svelte';
  import Pick from './Pick.svelte';
  import Words from './Words.svelte';

  interface Props {
    modifiers: Modifier[] | undefined;
    label?: string;
    /** The names that its formulas know, beyond the sheet's. */
    values?: string[];
  }

  let { modifiers = $bindable(), label = 'Modifiers', values }: Props = $props();

  const bench = getBench();

  const OPERATIONS = {
    base: 'Start from',
    times: 'Multiply by',
    'at-least': 'At least',
    'at-most': 'At most',
    edge: 'Roll twice'
  };
  const EDGES = [
    { value: 1, label: 'Advantage' },
    { value: -1, label: 'Disadvantage' }
  ];

  /** A plain number is kept as one, so that it may be a fraction and reads as "−1". */
  function valueFrom(text: string): number | string {
    const number = Number(text.replace('−', '-').replace(/^(\d*),(\d{1,2})$/, '$1.$2'));
    return text.trim() !== '' && Math.abs(number) <= 1_000_000 ? number : text;
  }

  // What is being typed is shown as it is, since "0." would not come back from a number.
  let typed = $state('');

  function textOf({ value }: Modifier): string {
    return valueFrom(typed) === value ? typed : String(value);
  }

  function faultOf({ to, value }: Modifier): string | undefined {
    return typeof value === 'string' ? bench.checker.formulaFault(value, { feeds: [to], values }) : undefined;
  }

  function setOperation(modifier: Modifier, op: Modifier['op']): void {
    modifier.op = op;
    if (op === 'edge') modifier.value = Number(modifier.value) > 0 ? 1 : -1;
    if (op === 'times') modifier.value = 0.5;
  }
</script>

<Entries
  {label}
  noun="modifier"
  titleOf={(modifier) => bench.teller.modifiers([modifier])}
  {faultOf}
  onadd={(add) => add({ to: 'attack', value: -1 })}
  bind:entries={modifiers}
>
  {#snippet form(modifier)}
    <Pick
      label="Applies to"
      choices={bench.targets}
      otherName={bench.checker.samples.nameOf(modifier.to)}
      bind:value={modifier.to}
    />
    <Pair>
      <Pick
        label="How"
        none="Add"
        choices={OPERATIONS}
        bind:value={
          () => (modifier.op === 'add' ? undefined : modifier.op), (op) => setOperation(modifier, op)
        }
      />
      {#if modifier.op !== 'edge'}
        <FormulaField
          label="Value"
          use={{ feeds: [modifier.to], values }}
          isNumber={typeof modifier.value === 'number'}
          bind:value={() => textOf(modifier), (text = '') => (modifier.value = valueFrom((typed = text)))}
        />
      {/if}
    </Pair>
    {#if modifier.op === 'edge'}
      <Segmented
        label="Which die is kept"
        options={EDGES}
        value={Number(modifier.value)}
        onchange={(edge) => (modifier.value = edge)}
      />
    {:else if (modifier.op ?? 'add') === 'add'}
      <p class="hint">A plus always helps, even where the target should be low.</p>
    {/if}
    <Words
      label="Only when switched on"
      placeholder="against fear"
      hint="Optional. The player gets a switch with these words."
      bind:value={modifier.situation}
    />
  {/snippet}
</Entries>
