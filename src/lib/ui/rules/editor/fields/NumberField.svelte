<script lang="ts">
  import { clamp, figure } from '$lib/engine';
  import type { Field } from '$lib/packs/fields';
  import type { Wording } from '$lib/packs/writing/labels';
  import X from '@lucide/svelte/icons/x';
  import Button from '../../../kit/Button.svelte';
  import { numberIn } from '../../../kit/numbers';
  import Segmented from '../../../kit/Segmented.svelte';
  import Stepper from '../../../kit/Stepper.svelte';
  import TextField from '../../../kit/TextField.svelte';
  import Mistake from './Mistake.svelte';

  interface Props {
    field: Field & { type: 'number' };
    wording: Wording;
    at: string;
    error?: string;
    value: number | undefined;
  }

  let { field, wording, at, error, value = $bindable() }: Props = $props();

  const { label, hint, none = '–', prefix = '', among } = $derived(wording);
  const { min, max } = $derived(field);

  function read(text: string): string | undefined {
    const number = numberIn(text.replace('−', '-'));
    if (!(number >= min && number <= max)) return `Write a number, up to ${figure(max)}.`;
    value = text.trim() === '' ? undefined : number;
  }
</script>

{#if among}
  <Segmented {label} options={among.map((each) => ({ value: each, label: prefix + each }))} bind:value />
{:else}
  <div class="line">
    {#if field.fractions}
      <TextField {label} {hint} of={at} inputmode="decimal" value={String(value ?? '')} onread={read} />
    {:else}
      <Stepper
        {label}
        {hint}
        {min}
        {max}
        format={(each) => (value === undefined ? none : prefix + figure(each))}
        value={value ?? clamp(Number(none) || 0, min, max)}
        onchange={(next) => (value = next)}
      />
    {/if}
    {#if !field.needed}
      <Button
        variant="quiet"
        aria-label="Clear {label}"
        disabled={value === undefined}
        onclick={() => (value = undefined)}
      >
        <X size={18} />
      </Button>
    {/if}
  </div>
{/if}
<Mistake {error} />

<style>
  .line {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto;
    align-items: end;
  }
</style>
