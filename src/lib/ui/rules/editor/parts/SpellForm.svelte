<script lang="ts">
  import { capitalised } from '$lib/engine';
  import type { PartOf } from '$lib/rules/packs/schema';
  import { spellLists } from '$lib/rules/packs/writing/new-parts';
  import Stepper from '../../../kit/Stepper.svelte';
  import Switch from '../../../kit/Switch.svelte';
  import { getBench } from '../bench.svelte';
  import DurationFields from '../fields/DurationFields.svelte';
  import FormulaField from '../fields/FormulaField.svelte';
  import ModifierList from '../fields/ModifierList.svelte';
  import Pair from '../fields/Pair.svelte';
  import Several from '../fields/Several.svelte';
  import StepList from '../fields/StepList.svelte';
  import Words from '../fields/Words.svelte';

  let { part, values }: { part: PartOf<'spell'>; values: string[] } = $props();

  const bench = getBench();
  const lists = $derived(spellLists(bench.rulebook).map((id) => ({ id, name: capitalised(id) })));

  function setLists(ids: string[] = []): void {
    part.levels = Object.fromEntries(ids.map((id) => [id, part.levels[id] ?? 1]));
  }

  function setDice(formula = ''): void {
    part.dice = formula === '' ? undefined : { formula, of: part.dice?.of ?? 'damage' };
  }
</script>

<Several label="On the lists of" choices={lists} bind:chosen={() => Object.keys(part.levels), setLists} />
{#each Object.entries(part.levels) as [list, level] (list)}
  <Stepper
    label="{capitalised(list)} level"
    min={0}
    max={99}
    value={level}
    onchange={(changed) => (part.levels[list] = changed)}
  />
{/each}
<Words label="Range" placeholder="Self, touch, 60′" bind:value={part.range} />
<DurationFields
  none="An instant"
  {values}
  bind:lasts={() => part.lasts, (lasts) => Object.assign(part, { lasts, duration: undefined })}
/>
<Pair>
  <FormulaField
    label="Dice"
    placeholder="None"
    use={{ dice: true, optional: true, values }}
    bind:value={() => part.dice?.formula, setDice}
  />
  {#if part.dice}<Words label="Of" placeholder="damage, healing" bind:value={part.dice.of} />{/if}
</Pair>
{#if part.lasts}
  <Switch
    label="Cast on one weapon"
    checked={part.weapon !== undefined}
    onchange={(on) => (part.weapon = on ? {} : undefined)}
  />
  {#if part.weapon}
    <FormulaField
      label="Extra damage dice"
      placeholder="None"
      use={{ dice: true, optional: true }}
      bind:value={
        () => part.weapon?.dice, (dice) => (part.weapon = { ...part.weapon, dice: dice || undefined })
      }
    />
  {/if}
  <ModifierList
    label="While it is on the {part.weapon ? 'weapon' : 'caster'}"
    values={['caster.level']}
    bind:modifiers={part.modifiers}
  />
{/if}
<StepList label="What casting does to the caster" {values} bind:steps={part.steps} />
