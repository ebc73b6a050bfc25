<!-- A bonus or penalty that no rule gives: an ally's song, a curse. -->
<script lang="ts">
  import { LONGEST_TEXT } from '$lib/dice/questions';
  import { request } from '$lib/engine/core';
  import type { Span } from '$lib/engine/time';
  import { capitalised, signed } from '$lib/engine/words';
  import Button from '../kit/Button.svelte';
  import Chip from '../kit/Chip.svelte';
  import Field from '../kit/Field.svelte';
  import Stepper from '../kit/Stepper.svelte';
  import Switch from '../kit/Switch.svelte';
  import type { PanelProps } from './panel';

  let { sheet, span, onplay }: Omit<PanelProps, 'onclose'> & { span: Span | undefined } = $props();

  const USUAL = ['attack', 'damage', 'ac', 'saves', 'checks', 'skills'];

  let name = $state('');
  let value = $state(1);
  let lasting = $state(false);
  let targets = $state.raw<string[]>([]);

  const known = $derived(new Set(sheet.stats.flatMap(({ id, groups = [] }) => [id, ...groups])));
  const offered = $derived(new Set([...USUAL.filter((id) => known.has(id)), ...targets]));

  function nameOf(id: string): string {
    const stat = sheet.stat(id);
    return stat?.short ?? stat?.name ?? capitalised(id);
  }

  function flip(id: string): void {
    targets = targets.includes(id) ? targets.filter((each) => each !== id) : [...targets, id];
  }

  function pickAnother({ currentTarget: select }: { currentTarget: HTMLSelectElement }): void {
    flip(select.value);
    select.value = '';
  }

  function add(): void {
    const described = `${targets.map(nameOf).join(', ')} ${signed(value)}`.slice(0, LONGEST_TEXT);
    const modifiers = targets.map((to) => ({ to, value }));
    const condition = lasting && !span ? 'own-trait' : 'own';
    onplay(request('add-condition', { condition, name: name.trim() || described, modifiers, for: span }));
  }
</script>

<Stepper label="Amount" hint="A bonus always helps" min={-999} max={999} format={signed} bind:value />
<div class="cluster" role="group" aria-label="Applies to">
  {#each offered as id (id)}<Chip pressed={targets.includes(id)} onclick={() => flip(id)}>
      {nameOf(id)}
    </Chip>{/each}
</div>
<select aria-label="Another number" onchange={pickAnother}>
  <option value="">Another number…</option>
  {#each sheet.stats.filter(({ id }) => !offered.has(id)) as stat (stat.id)}
    <option value={stat.id}>{stat.name}</option>
  {/each}
</select>
<Field label="Name, if you like">
  <input maxlength={LONGEST_TEXT} placeholder="Blessed" bind:value={name} />
</Field>
{#if !span}<Switch
    label="Part of who they are"
    hint="Listed with the traits, not the conditions"
    bind:checked={lasting}
  />{/if}
<div class="actions afloat">
  <Button variant="primary" disabled={targets.length === 0 && name.trim() === ''} onclick={add}>Add</Button>
</div>

<style>
  .cluster {
    gap: 0 6px;
  }
</style>
