<script lang="ts">
  import type { Test } from '$lib/rules/packs/schema';
  import type { Use } from '$lib/rules/packs/uses';
  import { SIGNS } from '$lib/rules/packs/writing/words';
  import FormulaField from './FormulaField.svelte';
  import Pair from './Pair.svelte';
  import Pick from './Pick.svelte';
  import Reference from './Reference.svelte';
  import Words from './Words.svelte';

  let { test = $bindable(), use }: { test: Test; use: Use } = $props();
</script>

{#if test.is === 'compare'}
  <FormulaField label="This" {use} bind:value={test.left} />
  <Pair>
    <Pick label="Comparison" choices={SIGNS} bind:value={test.sign} />
    <FormulaField label="That" {use} bind:value={test.right} />
  </Pair>
{:else if test.is === 'roll'}
  <Reference label="What is rolled" kind="roll" bind:value={test.stat} />
  <Pair>
    <FormulaField label="Bonus" placeholder="None" use={{ ...use, optional: true }} bind:value={test.bonus} />
    <FormulaField
      label="Target or DC"
      placeholder="As usual"
      use={{ ...use, optional: true }}
      bind:value={test.dc}
    />
  </Pair>
{:else if test.is === 'asked'}
  <Words label="Question" placeholder="Did you eat today?" bind:value={test.question} />
{:else if test.is === 'carries'}
  <Reference label="Item" kind="item" bind:value={test.item} />
{:else if 'condition' in test}
  <Reference label="Condition" kind="condition" bind:value={test.condition} />
{:else}
  <Reference label={test.is === 'class' ? 'Class' : 'Race'} kind={test.is} bind:value={test.id} />
{/if}
