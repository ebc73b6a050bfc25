<!-- One thing that using an item does. -->
<script lang="ts">
  import { formulaFault } from '$lib/dice/formula';
  import type { TimeUnit } from '$lib/engine/content';
  import type { Power } from '$lib/engine/wares';
  import { offered } from '$lib/engine/edits';
  import type { Sheet } from '$lib/engine/sheet/sheet';
  import { byName, capitalised } from '$lib/engine/words';
  import { LONGEST_LINE } from '$lib/store/limits';
  import Field from '../kit/Field.svelte';
  import Segmented from '../kit/Segmented.svelte';
  import Stepper from '../kit/Stepper.svelte';
  import Switch from '../kit/Switch.svelte';
  import ModifierPicker from '../play/ModifierPicker.svelte';

  let { sheet, power = $bindable() }: { sheet: Sheet; power: Power } = $props();

  const UNITS: TimeUnit[] = ['rounds', 'minutes', 'turns', 'hours', 'days'];
  const KINDS = [
    { value: 'damage', label: 'Damage' },
    { value: 'healing', label: 'Healing' },
    { value: 'rolled', label: 'Other' }
  ];

  const spells = $derived(offered(sheet.rulebook.spells).sort(byName));
  const kind = $derived(KINDS.find(({ value }) => power.dice?.of.endsWith(value))?.value ?? 'rolled');

  function setDice(formula: string, of = power.dice?.of ?? (power.self ? 'healing' : 'damage')): void {
    power.dice = formula.trim() === '' ? undefined : { formula, of };
  }

  function setTime(amount: string, unit = power.lasts?.unit ?? 'turns'): void {
    power.lasts = amount.trim() === '' ? undefined : { amount, unit };
  }
</script>

{#if spells.length > 0}
  <Field label="Casts">
    <select
      bind:value={
        () => power.spell ?? '', (spell) => (power = { ...power, spell: spell || undefined, name: undefined })
      }
    >
      <option value="">No spell</option>
      {#each spells as { id, name } (id)}<option value={id}>{name}</option>{/each}
    </select>
  </Field>
{/if}
{#if power.spell}
  <Stepper
    label="Caster level"
    min={1}
    max={99}
    value={power.level ?? 1}
    onchange={(level) => (power.level = level)}
  />
{/if}
<Field label="Rolls" error={power.dice && formulaFault(power.dice.formula)}>
  <input
    maxlength={LONGEST_LINE}
    autocapitalize="off"
    placeholder="2d6+1"
    bind:value={() => power.dice?.formula ?? '', setDice}
  />
</Field>
{#if power.dice}
  {const { formula } = $derived(power.dice)}
  <Segmented label="What the dice are" options={KINDS} value={kind} onchange={(of) => setDice(formula, of)} />
{/if}
<Field label="Lasts" error={power.lasts && formulaFault(power.lasts.amount)}>
  <input
    maxlength={LONGEST_LINE}
    autocapitalize="off"
    placeholder="1d6+6"
    bind:value={() => power.lasts?.amount ?? '', setTime}
  />
</Field>
{#if power.lasts}
  <select aria-label="Unit of time" bind:value={power.lasts.unit}>
    {#each UNITS as unit (unit)}<option value={unit}>{capitalised(unit)}</option>{/each}
  </select>
  {#if !power.spell && (power.modifiers ?? []).every(({ op, value }) => !op && typeof value === 'number')}
    <ModifierPicker
      {sheet}
      bind:modifiers={
        () => power.modifiers ?? [],
        (modifiers) => (power.modifiers = modifiers.length > 0 ? modifiers : undefined)
      }
    />
  {/if}
{/if}
<Switch label="Acts on its user" checked={power.self} onchange={(self) => (power.self = self || undefined)} />
<Switch label="Works once" checked={power.once} onchange={(once) => (power.once = once || undefined)} />
