<script lang="ts">
  import { capitalised } from '$lib/engine';
  import type { Step } from '$lib/packs/fields';
  import { DEEPEST_BRANCH } from '$lib/packs/schema';
  import { outcomesOf } from '$lib/packs/sentences';
  import { STEP_KINDS } from '$lib/packs/steps';
  import { choicesOf } from '$lib/packs/writing/choices';
  import { hasValue } from '$lib/packs/writing/forms';
  import { filledIn, LIKE_VERBS, OFFERED_STEPS } from '$lib/packs/writing/new-steps';
  import Dialog from '../../../kit/Dialog.svelte';
  import Row from '../../../kit/Row.svelte';
  import { getBench } from '../bench.svelte';
  import { getScope } from '../scope.svelte';
  import Entries from './Entries.svelte';
  import Fields from './Fields.svelte';
  import Pick from './Pick.svelte';
  import StepList from './StepList.svelte';

  interface Props {
    label: string;
    hint?: string;
    steps: Step[] | undefined;
    at: string;
    error?: string;
    depth?: number;
  }

  let { label, hint, steps = $bindable(), at, error, depth = 0 }: Props = $props();

  const bench = getBench();
  const scope = getScope();
  let adding = $state<(...steps: Step[]) => void>();

  function outcomes(step: Step, place: number): [yes: string, no: string] | undefined {
    return outcomesOf(step, steps?.[place - 1]);
  }

  function titleOf(step: Step, place: number): string {
    if (step.do !== 'if') return capitalised(bench.teller.step(step));
    return outcomes(step, place)
      ? 'Depending on that'
      : `If ${bench.teller.formula(String(step.test ?? '…'))}`;
  }

  /** A branch's steps are in view, and show their own faults. */
  function faultOf(step: Step): string | undefined {
    return step.do === 'if' ? scope.faultAt(step, 'test') : scope.faultIn(step);
  }

  function add(offered: Step[]): void {
    adding?.(...offered.map((step) => filledIn(step, (to) => choicesOf(to, bench.checker)[0]?.id)));
    adding = undefined;
  }
</script>

<Entries
  ordered
  {label}
  {hint}
  {error}
  noun="step"
  {titleOf}
  {faultOf}
  onadd={(put) => (adding = put)}
  bind:entries={steps}
>
  {#snippet fieldsOf(step, place)}
    {const verbs = $derived(LIKE_VERBS.find((each) => step.do in each))}
    {#if verbs}<Pick label="How" choices={verbs} bind:value={step.do} />{/if}
    <Fields form="do-{step.do}" fields={STEP_KINDS[step.do]?.fields ?? {}} holder={step} at="{at}.{place}" />
  {/snippet}
  {#snippet under(step, place, isOpen)}
    {#if step.do === 'if'}
      {const labels = $derived(outcomes(step, place) ?? ['if so', 'if not'])}
      {const hasElse = $derived(isOpen || outcomes(step, place) || hasValue(step.no))}
      {#each hasElse ? ['yes', 'no'] : ['yes'] as side, which (side)}
        <StepList
          label={capitalised(labels[which] ?? '')}
          at="{at}.{place}.{side}"
          depth={depth + 1}
          bind:steps={() => step[side] as Step[], (inner) => (step[side] = inner?.length ? inner : undefined)}
        />
      {/each}
    {/if}
  {/snippet}
</Entries>

{#if adding}
  <Dialog title="Add a step" onclose={() => (adding = undefined)}>
    {#each OFFERED_STEPS as [group, offers] (group)}
      <h3 class="caption">{group}</h3>
      <div class="list">
        {#each offers as offer (offer.name)}
          {#if depth < DEEPEST_BRANCH || offer.steps.every((step) => step.do !== 'if')}
            <Row title={offer.name} detail={offer.hint} onclick={() => add(offer.steps)} />
          {/if}
        {/each}
      </div>
    {/each}
  </Dialog>
{/if}
