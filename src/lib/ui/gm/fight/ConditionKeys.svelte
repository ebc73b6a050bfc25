<!-- How long, and then what: a tap on a condition gives it. -->
<script lang="ts">
  import { offered } from '$lib/engine/edits';
  import { coreConditions } from '$lib/engine/core-conditions';
  import type { Rulebook } from '$lib/engine/rulebook';
  import { TURN } from '$lib/engine/time';
  import { counted } from '$lib/engine/words';
  import { roundIn } from '$lib/party/clock';
  import type { FoeCondition } from '$lib/store/fight';
  import { LONGEST_NAME } from '$lib/store/limits';
  import Chip from '../../kit/Chip.svelte';
  import Field from '../../kit/Field.svelte';
  import Segmented from '../../kit/Segmented.svelte';
  import Stepper from '../../kit/Stepper.svelte';

  interface Props {
    rulebook: Rulebook | undefined;
    /** One that the rulebook lacks has no `id`. */
    onpick: (condition: FoeCondition, id?: string) => unknown;
  }

  let { rulebook, onpick }: Props = $props();

  const UNITS = [
    { value: 'round', label: 'Rounds' },
    { value: 'turn', label: 'Turns' }
  ];

  let length = $state(0);
  let unit = $state('round');
  let typed = $state('');

  const known = $derived(rulebook ? offered(rulebook.conditions) : coreConditions);
  const listed = $derived(known.filter(({ ruled, kind }) => !ruled && !kind));

  function stopsActing(id: string): boolean {
    const { forbids = [], implies = [] } = known.find((each) => each.id === id) ?? {};
    return (
      forbids.includes('act') ||
      implies.some((other) => known.find((each) => each.id === other)?.forbids?.includes('act'))
    );
  }

  function pick(name: string, helpless: boolean, id?: string): void {
    const rounds = unit === 'turn' ? Math.ceil((length * TURN) / roundIn(rulebook)) : length;
    onpick({ name, ...(rounds > 0 && { rounds }), ...(helpless && { helpless }) }, id);
  }

  function onsubmit(event: SubmitEvent): void {
    event.preventDefault();
    if (typed.trim()) pick(typed.trim(), false);
  }
</script>

<Stepper
  label="Lasts"
  min={0}
  max={999}
  format={(count) => (count ? counted(count, unit) : 'Until ended')}
  bind:value={length}
/>
<Segmented label="Counted in" options={UNITS} bind:value={unit} />
<div class="cluster" role="group" aria-label="Conditions">
  {#if !listed.some(({ name }) => name === 'Asleep')}
    <Chip onclick={() => pick('Asleep', true, 'unconscious')}>Asleep</Chip>
  {/if}
  {#each listed as { id, name } (id)}<Chip onclick={() => pick(name, stopsActing(id), id)}>
      {name}
    </Chip>{/each}
</div>
<form {onsubmit}>
  <Field label="Another"><input maxlength={LONGEST_NAME} bind:value={typed} /></Field>
  <button type="submit" disabled={typed.trim() === ''}>Add</button>
</form>

<style>
  .cluster {
    row-gap: 0;
  }

  form {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto;
    align-items: end;
    gap: var(--gap);
  }
</style>
