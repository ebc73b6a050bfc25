<script lang="ts">
  import { inlineFormulas } from '$lib/rules/packs/faults';
  import type { Action } from '$lib/rules/packs/schema';
  import { getBench } from '../bench.svelte';
  import DurationFields from './DurationFields.svelte';
  import FormulaField from './FormulaField.svelte';
  import Pair from './Pair.svelte';
  import Pick from './Pick.svelte';
  import Reference from './Reference.svelte';
  import Words from './Words.svelte';

  let { step, values }: { step: Action; values: string[] } = $props();

  const bench = getBench();
  const use = $derived({ dice: true, values });
  const amount = $derived(values.includes('amount') ? [{ id: 'amount', name: 'The amount' }] : []);

  function faultIn(text: string): string | undefined {
    return inlineFormulas(text)
      .map((formula) => bench.checker.formulaFault(formula, use))
      .find(Boolean);
  }
</script>

{#if 'target' in step && 'amount' in step}
  <Reference
    label={step.do === 'pay' ? 'Paid from' : 'Number'}
    kind="target"
    more={amount}
    bind:value={step.target}
  />
  <Pair>
    {#if step.do !== 'pay'}
      <Pick label="How" choices={{ add: 'Add', subtract: 'Take away', set: 'Set to' }} bind:value={step.do} />
    {/if}
    <FormulaField label="Amount" {use} bind:value={step.amount} />
  </Pair>
{:else if 'amount' in step}
  <FormulaField label={step.do === 'roll' ? 'Dice' : 'Amount'} {use} bind:value={step.amount} />
{:else if step.do === 'use-die'}
  <Reference label="Die" kind="die" bind:value={step.target} />
{:else if step.do === 'reset'}
  <Reference label="Tracker" kind="resettable" bind:value={step.target} />
{:else if 'target' in step}
  <Pair>
    <Reference label="Ladder or die" kind="stepper" bind:value={step.target} />
    <Pick label="Way" choices={{ climb: 'One step up', descend: 'One step down' }} bind:value={step.do} />
  </Pair>
{:else if 'condition' in step}
  <Reference label="Condition" kind="condition" bind:value={step.condition} />
  {#if step.do === 'gain'}<DurationFields none="As it usually does" {values} bind:lasts={step.lasts} />{/if}
{:else if step.do === 'table'}
  <Reference label="Table" kind="table" bind:value={step.table} />
  <FormulaField
    label="Added to the roll"
    placeholder="Nothing"
    use={{ ...use, optional: true }}
    bind:value={step.bonus}
  />
{:else if 'item' in step}
  <Reference label="Item" kind={step.do === 'give-item' ? 'ware' : 'item'} bind:value={step.item} />
{:else if step.do === 'wait'}
  <DurationFields {values} bind:lasts={step.lasts} />
{:else if step.do === 'say'}
  <Words
    long
    label="Words"
    hint="A formula in double brackets is worked out: [[1d6 + level]] rats."
    error={faultIn(step.text)}
    bind:value={step.text}
  />
{:else if 'text' in step}
  <Words label={step.do === 'ask' ? 'Question' : 'Cause of death'} bind:value={step.text} />
{:else}
  <p class="hint">
    This row still does what Tankard’s own row does. Remove the step to give it other effects.
  </p>
{/if}
