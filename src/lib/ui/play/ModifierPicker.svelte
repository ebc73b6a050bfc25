<!-- One amount, and the numbers that it is added to. -->
<script lang="ts">
  import type { Modifier } from '$lib/engine/modifier';
  import type { Sheet } from '$lib/engine/sheet/sheet';
  import { capitalised, signed } from '$lib/engine/words';
  import Chip from '../kit/Chip.svelte';
  import Field from '../kit/Field.svelte';
  import Stepper from '../kit/Stepper.svelte';
  import { targetName } from './targets';

  let { sheet, modifiers = $bindable() }: { sheet: Sheet; modifiers: Modifier[] } = $props();

  const USUAL = ['attack', 'damage', 'ac', 'saves', 'checks', 'skills'];

  /** Stands until there is a number to add it to. */
  let alone = $state.raw<Pick<Modifier, 'value' | 'type'>>({ value: 1 });

  const { value, type } = $derived(modifiers[0] ?? alone);
  const targets = $derived(modifiers.map(({ to }) => to));
  const known = $derived(new Set(sheet.stats.flatMap(({ id, groups = [] }) => [id, ...groups])));
  const offered = $derived(new Set([...USUAL.filter((id) => known.has(id)), ...targets]));
  const { bonusTypes = [] } = $derived(sheet.rulebook.game);

  function set(ids: string[], change: Partial<Modifier> = {}): void {
    alone = { value, type, ...change };
    modifiers = ids.map((to) => ({ to, value: alone.value, ...(alone.type && { type: alone.type }) }));
  }

  function flip(id: string): void {
    set(targets.includes(id) ? targets.filter((each) => each !== id) : [...targets, id]);
  }

  function pickAnother({ currentTarget: select }: { currentTarget: HTMLSelectElement }): void {
    flip(select.value);
    select.value = '';
  }
</script>

<Stepper
  label="Amount"
  hint="A bonus always helps"
  min={-999}
  max={999}
  format={signed}
  value={Number(value)}
  onchange={(value) => set(targets, { value })}
/>
<div class="cluster" role="group" aria-label="Applies to">
  {#each offered as id (id)}
    <Chip pressed={targets.includes(id)} onclick={() => flip(id)}>{targetName(id, sheet)}</Chip>
  {/each}
</div>
<select aria-label="Another number" onchange={pickAnother}>
  <option value="">Another number…</option>
  {#each sheet.stats.filter(({ id, removed }) => !removed && !offered.has(id)) as stat (stat.id)}
    <option value={stat.id}>{stat.name}</option>
  {/each}
</select>
{#if bonusTypes.length > 0}
  <Field label="Type of bonus">
    <select bind:value={() => type ?? '', (type) => set(targets, { type })}>
      <option value="">None: it always adds</option>
      {#each bonusTypes as each (each)}<option value={each}>{capitalised(each)}</option>{/each}
    </select>
  </Field>
{/if}

<style>
  .cluster {
    gap: 0 6px;
  }
</style>
