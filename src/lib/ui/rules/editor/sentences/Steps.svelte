<!-- Steps, a line each. A branch's own stand in under it. -->
<script lang="ts">
  import type { Step } from '$lib/packs/fields';
  import { DEEPEST_BRANCH } from '$lib/packs/schema';
  import { outcomesOf } from '$lib/packs/sentences';
  import { STEP_KINDS } from '$lib/packs/steps';
  import type { StepKind } from '$lib/packs/steps/kind';
  import { choicesOf } from '$lib/packs/writing/choices';
  import { hasValue, type Holder } from '$lib/packs/writing/forms';
  import { idForPart } from '$lib/packs/writing/new-parts';
  import { filledIn, OFFERED_STEPS } from '$lib/packs/writing/new-steps';
  import { getBench } from '../bench.svelte';
  import Clauses from './Clauses.svelte';
  import Line from './Line.svelte';
  import PickedWord from './PickedWord.svelte';
  import Steps from './Steps.svelte';
  import Word from './Word.svelte';

  interface Props {
    holder: Holder;
    key: string;
    /** The words that lead into them. */
    heading?: string;
    depth?: number;
  }

  let { holder, key, heading, depth = 0 }: Props = $props();

  const CHANGES = Object.entries({
    up: 'Move up',
    down: 'Move down',
    first: 'Move to the top',
    remove: 'Remove'
  }).map(([id, name]) => ({ id, name }));
  const NEW_TABLE = 'Roll on a new table';

  const bench = getBench();
  const steps = $derived((holder[key] ?? []) as Step[]);
  const offers = $derived(
    OFFERED_STEPS.flatMap(([group, all]) => all.map((offer) => ({ ...offer, group, id: offer.name }))).filter(
      (offer) => depth < DEEPEST_BRANCH || offer.steps.every((step) => step.do !== 'if')
    )
  );
  const choices = $derived([{ id: NEW_TABLE, name: NEW_TABLE, group: offers[0]?.group }, ...offers]);

  function newTable(): Step[] {
    const id = idForPart('table', `${bench.rule.name} table`, bench.checker, bench.draft.snapshot.packs);
    bench.rule.parts.push({ kind: 'table', id, name: `${bench.rule.name} table` });
    return [{ do: 'table', table: id }];
  }

  function add(name: string | undefined): void {
    const chosen = name === NEW_TABLE ? newTable() : (offers.find(({ id }) => id === name)?.steps ?? []);
    holder[key] = [
      ...steps,
      ...chosen.map((step) => filledIn(step, (to) => choicesOf(to, bench.checker)[0]?.id))
    ];
  }

  /** A roll or a question goes with the branch that it decides. */
  function rearrange(step: Step, how: string | undefined): void {
    const groups = steps.flatMap((each, at) => {
      const next = steps[at + 1];
      return outcomesOf(each, steps[at - 1]) ? [] : [next && outcomesOf(next, each) ? [each, next] : [each]];
    });
    const from = groups.findIndex(([first]) => first === step);
    const moved = groups.splice(from, 1);
    const to = { up: Math.max(0, from - 1), down: from + 1, first: 0 }[how ?? ''];
    holder[key] = (to === undefined ? groups : groups.toSpliced(to, 0, ...moved)).flat();
  }
</script>

<div class={['steps', { inner: depth > 0 }]} role="group" aria-label={heading ?? 'What happens'}>
  {#if heading && steps.length > 0}<small>{heading}</small>{/if}
  {#each steps as step, place (step)}
    {const { sentence, fields } = $derived(STEP_KINDS[step.do] as StepKind)}
    {const outcomes = $derived(outcomesOf(step, steps[place - 1]))}
    {#if !outcomes}
      <Line>
        {#snippet end()}
          <PickedWord
            label="Move or remove: {bench.teller.step(step)}"
            words="⋮"
            choices={CHANGES}
            onpick={(how) => rearrange(step, how)}
          />
        {/snippet}
        {#if step.do === 'if' && fields.test}
          <span>if</span><Word form="do-if" key="test" field={fields.test} holder={step} />
        {:else}
          <Clauses form="do-{step.do}" {sentence} {fields} holder={step} />
        {/if}
      </Line>
    {/if}
    {#if step.do === 'if'}
      {const [yes, no] = $derived(outcomes ?? ['if so', 'if not'])}
      <Steps holder={step} key="yes" heading={yes} depth={depth + 1} />
      {#if outcomes || hasValue(step.no) || hasValue(step.yes)}
        <Steps holder={step} key="no" heading={no} depth={depth + 1} />
      {/if}
    {/if}
  {/each}
  <Line>
    {#if heading && steps.length === 0}<small>{heading}</small>{/if}
    <PickedWord label={heading ? `Add a step ${heading}` : 'Add a step'} words="+" {choices} onpick={add} />
  </Line>
</div>

<style>
  .steps {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 4px;
  }
  .inner {
    padding-inline-start: 10px;
    border-inline-start: 2px solid var(--edge);
  }
</style>
