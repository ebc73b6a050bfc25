<script lang="ts">
  import type { PartOf, Trigger } from '$lib/rules/packs/schema';
  import { TRIGGERS, valuesOf } from '$lib/rules/packs/triggers';
  import { firstChoices } from '$lib/rules/packs/writing/new-steps';
  import { NATURAL_ROLLS } from '$lib/rules/packs/writing/words';
  import Switch from '../../../kit/Switch.svelte';
  import { getBench } from '../bench.svelte';
  import OnlyFields from '../fields/OnlyFields.svelte';
  import Pick from '../fields/Pick.svelte';
  import Reference from '../fields/Reference.svelte';
  import StepList from '../fields/StepList.svelte';
  import Words from '../fields/Words.svelte';

  let { part, values }: { part: PartOf<'move'>; values: string[] } = $props();

  const bench = getBench();
  const trigger = $derived(TRIGGERS[part.when]);
  const known = $derived(
    [trigger.amount && `“amount” is ${trigger.amount}.`, trigger.face && '“face” is the die as it fell.']
      .filter(Boolean)
      .join(' ')
  );

  function watchesTracker(when: Trigger): boolean {
    return when === 'full' || when === 'empty';
  }

  function setTrigger(when: Trigger): void {
    part.when = when;
    part.of = watchesTracker(when) ? firstChoices(bench.checker)('tracker') : undefined;
  }
</script>

<Pick label="Happens" choices={TRIGGERS} hint={known} bind:value={() => part.when, setTrigger} />
{#if part.when === 'button'}
  <Switch label="On the Play screen" hint="Otherwise it is under More" bind:checked={part.pinned} />
{:else if watchesTracker(part.when)}
  <Reference label="Tracker" kind="tracker" bind:value={() => part.of ?? '', (id) => (part.of = id)} />
{:else if part.when === 'natural-1' || part.when === 'natural-20'}
  <Pick label="In" none="Any d20 roll" choices={NATURAL_ROLLS} bind:value={part.of} />
{:else if trigger.switchOn}
  <Words
    label="Only with a switch"
    placeholder={trigger.switchOn === 'rest' ? 'In town' : undefined}
    hint="Optional. The player gets a switch with these words."
    bind:value={part.ticked}
  />
{/if}
<OnlyFields use={{ values: valuesOf(part.when) }} bind:only={part.only} />
<StepList
  label={trigger.group === TRIGGERS.reroll.group ? 'The price, in steps' : 'Steps'}
  {values}
  bind:steps={part.steps}
/>
