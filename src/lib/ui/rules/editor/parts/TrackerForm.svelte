<script lang="ts">
  import { capitalised } from '$lib/engine';
  import type { PartOf } from '$lib/rules/packs/schema';
  import { DIE_SIZES } from '$lib/rules/packs/trackers';
  import { REFILLS, ROLLED } from '$lib/rules/packs/writing/words';
  import Segmented from '../../../kit/Segmented.svelte';
  import Stepper from '../../../kit/Stepper.svelte';
  import Switch from '../../../kit/Switch.svelte';
  import FormulaField from '../fields/FormulaField.svelte';
  import Pick from '../fields/Pick.svelte';

  let { part }: { part: PartOf<'counter' | 'die' | 'number'> } = $props();

  const STARTS = [
    { value: 'full', label: 'Starts full' },
    { value: 'empty', label: 'Starts empty' }
  ] as const;
  const SIZES = DIE_SIZES.map((value) => ({ value, label: `d${value}` }));
  const refills = Object.entries(REFILLS).map(([id, words]) => ({ id, name: capitalised(words) }));
</script>

{#if part.kind === 'counter'}
  <FormulaField
    label="Maximum"
    placeholder="No limit"
    use={{ optional: true, feeds: [`${part.id}.max`] }}
    bind:value={part.max}
  />
  <Segmented label="Starts" options={STARTS} bind:value={part.starts} />
  <Pick
    label={part.starts === 'full' ? 'Refills with' : 'Clears with'}
    none="Only a move, or by hand"
    choices={refills}
    bind:value={part.refill}
  />
  <Switch
    label="Show as a meter"
    hint="At the top of the Play screen, beside health"
    bind:checked={part.meter}
  />
{:else if part.kind === 'die'}
  <Segmented label="Full size" options={SIZES} bind:value={part.size} />
  <Stepper
    label="Steps down on"
    format={(face) => (face > 1 ? `1–${face}` : '1')}
    min={1}
    max={19}
    bind:value={part.stepsOn}
  />
  <Pick label="Refills with" none="Only a move, or by hand" choices={refills} bind:value={part.refill} />
  <p class="hint">
    It gets a button of its own. To have it roll by itself, add a move that follows an event.
  </p>
{:else}
  <FormulaField label="Formula" use={{ feeds: [part.id] }} bind:value={part.value} />
  <Pick label="A tap rolls" none="Nothing" choices={ROLLED} bind:value={part.rolled} />
{/if}
