<script lang="ts">
  import { capitalised } from '$lib/engine';
  import { stepFault } from '$lib/rules/packs/faults';
  import type { Branch, Step } from '$lib/rules/packs/schema';
  import { DEEPEST_BRANCH } from '$lib/rules/packs/schema/steps';
  import { firstChoices, STEPS, TESTS } from '$lib/rules/packs/writing/new-steps';
  import Dialog from '../../../kit/Dialog.svelte';
  import Row from '../../../kit/Row.svelte';
  import { getBench } from '../bench.svelte';
  import ActionFields from './ActionFields.svelte';
  import Entries from './Entries.svelte';
  import Pick from './Pick.svelte';
  import StepList from './StepList.svelte';
  import TestFields from './TestFields.svelte';

  interface Props {
    label: string;
    steps: Step[] | undefined;
    /** The names that its formulas know, beyond the sheet's. */
    values: string[];
    depth?: number;
  }

  let { label, steps = $bindable(), values, depth = 0 }: Props = $props();

  const bench = getBench();
  let adding = $state<(step: Step) => void>();

  function titleOf(step: Step): string {
    if (step.do !== 'if') return capitalised(bench.teller.action(step));
    const test = bench.teller.test(step.test);
    return step.test.is === 'roll' ? `Roll ${test.replace(/ succeeds$/, '')}` : `If ${test}`;
  }

  function outcomesOf({ test }: Branch): [yes: string, no: string] {
    return test.is === 'roll' ? ['On success', 'On failure'] : ['If so', 'If not'];
  }

  function add(step: Step): void {
    adding?.(step);
    adding = undefined;
  }
</script>

<Entries
  ordered
  {label}
  noun="step"
  {titleOf}
  faultOf={(step) => stepFault(step, values, bench.checker)}
  onadd={(put) => (adding = put)}
  bind:entries={steps}
>
  {#snippet form(step)}
    {#if step.do === 'if'}
      <Pick
        label="Decided by"
        choices={TESTS}
        bind:value={() => step.test.is, (is) => (step.test = TESTS[is].make(firstChoices(bench.checker)))}
      />
      <TestFields use={{ dice: true, values }} bind:test={step.test} />
    {:else}
      <ActionFields {step} {values} />
    {/if}
  {/snippet}
  {#snippet under(step)}
    {#if step.do === 'if'}
      {const [yes, no] = $derived(outcomesOf(step))}
      <StepList label={yes} {values} depth={depth + 1} bind:steps={step.yes} />
      <StepList label={no} {values} depth={depth + 1} bind:steps={step.no} />
    {/if}
  {/snippet}
</Entries>

{#if adding}
  <Dialog title="Add a step" onclose={() => (adding = undefined)}>
    {#each STEPS as { group, steps: offered } (group)}
      <h3 class="caption">{group}</h3>
      <div class="list">
        {#each offered as { name, hint, make } (name)}
          {#if depth < DEEPEST_BRANCH || make(() => '').do !== 'if'}
            <Row title={name} detail={hint} onclick={() => add(make(firstChoices(bench.checker)))} />
          {/if}
        {/each}
      </div>
    {/each}
  </Dialog>
{/if}
